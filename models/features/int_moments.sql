with points as (
    select 'census' as point
    union distinct
    select point from {{ ref('int_as_of') }}
),

semesters as (
    select
        student_id,
        semester_index,
        semester_number,
        lag(semester_index) over (
            partition by student_id order by semester_index
        ) as previous_index
    from {{ ref('int_registrations') }}
)

select
    semesters.student_id,
    semesters.semester_index,
    points.point,
    2 * semesters.semester_index + case when points.point = 'grades' then 1 else 0 end as moment,
    semesters.semester_number - case when points.point = 'grades' then 0 else 1 end
        as graded_semesters,
    case
        when points.point = 'grades' then semesters.semester_index
        else semesters.previous_index
    end as last_graded_index,
    coalesce(semesters.semester_index - semesters.previous_index - 1, 0) as semesters_away
from semesters
cross join points
