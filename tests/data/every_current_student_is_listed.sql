-- A student missing from the list would get no help, and nobody would notice.
select registrations.student_id
from {{ ref('int_registrations') }} as registrations
inner join {{ ref('int_as_of') }} as as_of on registrations.semester_index = as_of.semester_index
left join {{ ref('student_risk') }} as risks on registrations.student_id = risks.student_id
where registrations.degree_index is null and risks.student_id is null
