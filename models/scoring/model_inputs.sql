{{ config(materialized='view') }}

select
    features.*,
    registrations.freshman_stage,
    outcomes.left_next_semester,
    outcomes.dropped_out,
    outcomes.dropped_out_within_two_years,
    outcomes.semesters_to_dropout,
    outcomes.semesters_followed,
    registrations.cohort_index is not null as has_cohort,
    -- Once grades are in, failing everything is the outcome itself rather than a sign of it.
    features.point = 'grades' and outcomes.is_academic_dropout as is_dropout_by_rule
from {{ ref('features') }} as features
inner join {{ ref('int_as_of') }} as as_of on features.point = as_of.point
inner join {{ ref('int_registrations') }} as registrations
    on
        features.student_id = registrations.student_id
        and features.semester_index = registrations.semester_index
inner join {{ ref('int_outcomes') }} as outcomes
    on
        features.student_id = outcomes.student_id
        and features.semester_index = outcomes.semester_index
-- A student whose degree was known at that point is not at risk.
where registrations.degree_moment is null or registrations.degree_moment > features.moment
