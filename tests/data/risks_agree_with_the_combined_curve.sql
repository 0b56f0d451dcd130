-- The risks are read off the curve, and nobody both drops out first and graduates first.
select risks.student_id
from {{ ref('student_risk') }} as risks
inner join {{ ref('student_survival') }} as curves
    on risks.student_id = curves.student_id and curves.model = 'combined'
where
    (curves.semesters_ahead = 1 and abs(1 - curves.survival - risks.risk_dropout) > 1e-9)
    or (curves.semesters_ahead = 4 and abs(1 - curves.survival - risks.risk_two_years) > 1e-9)
    or risks.chance_of_graduating > curves.survival + 1e-9
