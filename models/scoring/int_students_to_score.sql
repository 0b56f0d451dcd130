{{ config(materialized='view') }}

select
    inputs.*,
    replay.fit_index,
    -- The last digit of a score depends on its place in a matrix, so the sample is always alone.
    case when inputs.is_sampled then -1 else inputs.scoring_batch end as fit_batch
from {{ ref('model_inputs') }} as inputs
inner join {{ ref('int_replay') }} as replay on inputs.semester_index = replay.semester_index
-- The earlier semesters only teach the blend, which reads the sample.
where replay.is_reported or inputs.is_sampled
