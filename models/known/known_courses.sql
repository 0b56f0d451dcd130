{% set is_graded = 'courses.grades_moment <= moments.moment' %}

select
    moments.student_id,
    moments.term,
    moments.point,
    moments.semester_index,
    moments.semester_index - courses.semester_index as semesters_ago,
    courses.is_semester,
    {{ is_graded }} as is_graded,
    courses.course,
    courses.section,
    courses.credits_attempted,
    {{ known_columns('courses', ['grade', 'points', 'result', 'credits_earned'], is_graded) }}
    coalesce(courses.is_semester and courses.semester_index = moments.last_graded_index, false)
        as is_latest_graded
from {{ ref('known_moments') }} as moments
inner join {{ ref('stg_courses') }} as courses
    on moments.student_id = courses.student_id and moments.moment >= courses.roster_moment
