select
    aid.student_id,
    terms.is_semester,
    terms.semester_index,
    {% for column in extra_columns('financial_aid') %}
        aid.{{ column }},
    {% endfor %}
    aid.merit_amount,
    aid.aid_rating,
    aid.filed_fafsa,
    aid.is_pell
from {{ source('input', 'financial_aid') }} as aid
inner join {{ ref('stg_terms') }} as terms on aid.term = terms.term
