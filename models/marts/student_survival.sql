select
    curves.student_id,
    curves.model,
    curves.semesters_ahead,
    {{ term_name('curves.semester_index + curves.semesters_ahead - 1') }} as term,
    curves.semester_index + curves.semesters_ahead - 1 as term_order,
    curves.survival
from {{ ref('int_survival') }} as curves
inner join {{ ref('int_as_of') }} as as_of on curves.semester_index = as_of.semester_index
order by curves.student_id, curves.model, curves.semesters_ahead
