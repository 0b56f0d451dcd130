-- A null risk may only mean that the hazard model had too little history.
select risks.student_id
from {{ ref('student_risk') }} as risks
inner join {{ ref('model_status') }} as status
    on status.model = 'hazard' and status.purpose = 'scoring' and status.is_fitted
where risks.risk_dropout is null or risks.risk_next_semester is null or risks.risk_rank is null
