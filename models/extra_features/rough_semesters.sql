-- A worked example. To use it, list `rough_semesters` in the extra_features var.
select
    student_id,
    term,
    point,
    -- term_gpa is null until this term and point could know it.
    count(case when term_gpa < 2 then 1 end) as semesters_with_gpa_under_2,
    count(case when credits_attempted < 12 then 1 end) as part_time_semesters
from {{ ref('known_enrollments') }}
where is_semester
group by student_id, term, point
