{% set never = 9999 %}

with semesters as (
    select
        registrations.student_id,
        registrations.semester_index,
        registrations.failed_all and settings.zero_gpa_is_dropout as is_academic_dropout,
        as_of.semester_index - registrations.semester_index as semesters_ago,
        coalesce(registrations.degree_index - registrations.semester_index, {{ never }})
            as semesters_to_degree,
        lead(registrations.semester_index, 1, {{ never }}) over (
            partition by registrations.student_id order by registrations.semester_index
        ) - registrations.semester_index as semesters_to_return
    from {{ ref('int_registrations') }} as registrations
    cross join {{ ref('int_as_of') }} as as_of
    cross join {{ source('loader', 'settings') }} as settings
),

-- An outcome waits for its census even for students already seen to return: counting the early
-- returners alone would bias every rate downward.
departures as (
    select
        *,
        case
            when semesters_ago >= 1 then semesters_to_return > 1 and semesters_to_degree > 0
        end as left_next_semester,
        case
            when semesters_ago >= 2
                then (semesters_to_return > 2 or is_academic_dropout) and semesters_to_degree > 1
        end as dropped_out
    from semesters
),

follow_ups as (
    select
        *,
        min(case when dropped_out then semester_index end) over (
            partition by student_id order by semester_index desc
        ) - semester_index + 1 as semesters_to_dropout
    from departures
)

select
    student_id,
    semester_index,
    left_next_semester,
    dropped_out,
    is_academic_dropout,
    semesters_to_dropout,
    case
        when semesters_ago >= 5 then coalesce(semesters_to_dropout <= 4, false)
    end as dropped_out_within_two_years
from follow_ups
