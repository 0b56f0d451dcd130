select
    degrees.student_id,
    terms.semester_index,
    terms.grades_moment,
    degrees.award_level,
    degrees.cip_code
from {{ source('input', 'degrees') }} as degrees
inner join {{ ref('stg_terms') }} as terms on degrees.term = terms.term
