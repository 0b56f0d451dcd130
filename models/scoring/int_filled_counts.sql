{{ config(materialized='view') }}

-- A sample could miss that a small group's records have not arrived.
select
    semester_index,
    {{ filled_counts(ref('model_inputs')) }}
    count(*) as students,
    least(semester_number, 3) as stage
from {{ ref('model_inputs') }}
group by semester_index, least(semester_number, 3)
