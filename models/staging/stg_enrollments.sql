select
    enrollments.student_id,
    enrollments.term,
    terms.is_semester,
    terms.semester_index,
    terms.roster_moment,
    terms.grades_moment,
    enrollments.level,
    enrollments.major,
    enrollments.cip_code,
    enrollments.school,
    enrollments.campus,
    enrollments.standing,
    enrollments.is_deans_list,
    {% for column in extra_columns('enrollments') %}
        enrollments.{{ column }},
    {% endfor %}
    -- Decimals add up to the same total in any row order; floats do not.
    cast(enrollments.credits_attempted as decimal(7, 3)) as credits_attempted,
    cast(enrollments.credits_earned as decimal(7, 3)) as credits_earned,
    cast(enrollments.term_gpa as decimal(5, 4)) as term_gpa
from {{ source('input', 'enrollments') }} as enrollments
inner join {{ ref('stg_terms') }} as terms on enrollments.term = terms.term
