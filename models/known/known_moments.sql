{{ config(materialized='table') }}

with points as (
    select 'census' as point
    union distinct
    select point from {{ ref('int_as_of') }}
),

semesters as (
    select
        *,
        lag(semester_index) over (
            partition by student_id order by semester_index
        ) as previous_index
    from {{ ref('int_registrations') }}
)

select
    semesters.student_id,
    {{ term_name('semesters.semester_index') }} as term,
    points.point,
    semesters.semester_index,
    2 * semesters.semester_index + case when points.point = 'grades' then 1 else 0 end as moment,
    cast(semesters.semester_number as integer) as semester_number,
    semesters.semester_number - case when points.point = 'grades' then 0 else 1 end
        as graded_semesters,
    case
        when points.point = 'grades' then semesters.semester_index
        else semesters.previous_index
    end as last_graded_index,
    coalesce(semesters.semester_index - semesters.previous_index - 1, 0) as semesters_away,
    semesters.credits_attempted,
    semesters.major,
    semesters.cip_code,
    semesters.school,
    semesters.campus
from semesters
cross join points
