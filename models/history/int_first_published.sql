select
    history.student_id,
    history.term_order as semester_index,
    history.point,
    history.risk_next_semester,
    history.risk_dropout,
    history.risk_two_years,
    registrations.freshman_stage,
    outcomes.left_next_semester,
    outcomes.dropped_out,
    outcomes.dropped_out_within_two_years,
    outcomes.semesters_to_dropout
from {{ source('loader', 'history') }} as history
inner join {{ ref('int_registrations') }} as registrations
    on
        history.student_id = registrations.student_id
        and history.term_order = registrations.semester_index
inner join {{ ref('int_outcomes') }} as outcomes
    on history.student_id = outcomes.student_id and history.term_order = outcomes.semester_index
inner join {{ ref('int_batches') }} as batches
    on history.student_id = batches.student_id and history.term_order = batches.semester_index
-- A later revision may have been made with hindsight.
where history.revision = 1 and not history.is_dropout_by_rule and batches.is_sampled
