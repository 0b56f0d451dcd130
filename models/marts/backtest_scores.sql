select
    risks.student_id,
    {{ term_name('risks.semester_index') }} as term,
    risks.semester_index as term_order,
    as_of.point,
    risks.risk_next_semester,
    risks.risk_dropout,
    risks.risk_two_years,
    risks.is_dropout_by_rule
from {{ ref('int_risks') }} as risks
cross join {{ ref('int_as_of') }} as as_of
where risks.is_backtested and risks.model = 'combined'
order by risks.semester_index, risks.student_id
