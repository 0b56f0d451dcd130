select
    moments.student_id,
    moments.semester_index,
    moments.point,
    cast(count(case when grades.result = 'failed' then 1 end) as integer) as last_courses_failed,
    cast(count(case when grades.result = 'withdrew' then 1 end) as integer)
        as last_courses_withdrawn,
    min(grades.points) as last_lowest_grade
from {{ ref('int_moments') }} as moments
inner join {{ ref('stg_courses') }} as courses
    on
        moments.student_id = courses.student_id
        and moments.last_graded_index = courses.semester_index
inner join {{ ref('grade_points') }} as grades on courses.grade = grades.grade
where courses.is_semester
group by moments.student_id, moments.semester_index, moments.point
