select
    moments.student_id,
    moments.term,
    moments.point,
    moments.semester_index,
    {{ known_columns('financial_aid', ['merit_amount', 'aid_rating', 'filed_fafsa', 'is_pell']) }}
    moments.semester_number - financial_aid.semester_number as registrations_ago
from {{ ref('known_moments') }} as moments
inner join {{ ref('int_aid') }} as financial_aid
    on
        moments.student_id = financial_aid.student_id
        and moments.semester_index >= financial_aid.semester_index
