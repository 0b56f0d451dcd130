select
    inputs.student_id,
    inputs.semester_index,
    inputs.freshman_stage,
    inputs.is_dropout_by_rule,
    inputs.left_next_semester,
    inputs.dropped_out,
    inputs.dropped_out_within_two_years,
    inputs.semesters_to_dropout,
    inputs.semesters_to_degree,
    inputs.is_sampled,
    inputs.scoring_batch,
    replay.is_reported,
    replay.is_backtested
from {{ ref('model_inputs') }} as inputs
inner join {{ ref('int_replay') }} as replay on inputs.semester_index = replay.semester_index
