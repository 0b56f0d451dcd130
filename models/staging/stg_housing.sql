select
    housing.student_id,
    terms.is_semester,
    terms.semester_index,
    {% for column in extra_columns('housing') %}
        housing.{{ column }},
    {% endfor %}
    housing.building,
    housing.room
from {{ source('input', 'housing') }} as housing
inner join {{ ref('stg_terms') }} as terms on housing.term = terms.term
