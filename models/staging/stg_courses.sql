select
    courses.student_id,
    terms.is_semester,
    terms.semester_index,
    terms.grades_moment,
    courses.course,
    courses.section,
    courses.credits_attempted,
    courses.credits_earned,
    upper(courses.grade) as grade
from {{ source('input', 'courses') }} as courses
inner join {{ ref('stg_terms') }} as terms on courses.term = terms.term
