-- Each outcome is known for everyone in a semester, or for no one.
select
    semesters.student_id,
    semesters.term
from {{ ref('student_semesters') }} as semesters
cross join {{ ref('int_as_of') }} as as_of
where
    (semesters.left_next_semester is null) != (semesters.term_order + 1 > as_of.semester_index)
    or (semesters.dropped_out is null) != (semesters.term_order + 2 > as_of.semester_index)
    or (semesters.dropped_out_within_two_years is null)
    != (semesters.term_order + 5 > as_of.semester_index)
