{{ config(materialized='view') }}

select
    student_id,
    semester_index,
    model,
    risk_next_semester,
    risk_dropout,
    risk_two_years
from {{ ref('int_risks') }}
where is_backtested and is_sampled
