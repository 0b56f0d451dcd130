-- A null risk may only mean that its model had too little history.
select
    risks.student_id,
    status.model
from {{ ref('student_risk') }} as risks
inner join {{ ref('model_status') }} as status on status.purpose = 'scoring' and status.is_fitted
where
    (status.model = 'survival' and risks.risk_dropout is null)
    or (status.model = 'logistic' and risks.risk_next_semester is null)
