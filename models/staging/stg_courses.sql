select
    courses.student_id,
    terms.is_semester,
    terms.semester_index,
    terms.grades_moment,
    terms.roster_moment,
    {% for column in extra_columns('courses') %}
        courses.{{ column }},
    {% endfor %}
    courses.course,
    courses.section,
    courses.credits_attempted,
    courses.credits_earned,
    upper(courses.grade) as grade,
    grades.points,
    grades.result
from {{ source('input', 'courses') }} as courses
inner join {{ ref('stg_terms') }} as terms on courses.term = terms.term
left join {{ ref('grade_points') }} as grades on upper(courses.grade) = grades.grade
