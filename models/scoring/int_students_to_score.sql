{{ config(materialized='view') }}

select
    inputs.*,
    replay.fit_index
from {{ ref('model_inputs') }} as inputs
inner join {{ ref('int_replay') }} as replay on inputs.semester_index = replay.semester_index
-- The earlier semesters only teach the blend, which reads the sample.
where replay.is_reported or inputs.is_sampled
