select
    housing.student_id,
    terms.is_semester,
    terms.semester_index,
    housing.building,
    housing.room
from {{ source('input', 'housing') }} as housing
inner join {{ ref('stg_terms') }} as terms on housing.term = terms.term
