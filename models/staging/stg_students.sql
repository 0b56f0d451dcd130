select
    students.student_id,
    students.entry_type,
    students.credential_sought,
    students.sex,
    students.race,
    students.age_at_entry,
    students.age_band,
    students.is_international,
    students.is_first_generation,
    {% for column in extra_columns('students') %}
        students.{{ column }},
    {% endfor %}
    -- A student who starts in a session enters in the next semester.
    terms.semester_index + case when terms.is_semester then 0 else 1 end as entry_index
from {{ source('input', 'students') }} as students
left join {{ ref('stg_terms') }} as terms on students.entry_term = terms.term
