{{ config(materialized='view') }}

select
    moments.student_id,
    moments.semester_index,
    moments.point,
    earlier.semester_number as graded_semester_number,
    earlier.credits_attempted,
    earlier.credits_earned,
    earlier.term_gpa,
    earlier.standing,
    earlier.is_deans_list,
    moments.graded_semesters - earlier.semester_number + 1 as recency
from {{ ref('int_moments') }} as moments
inner join {{ ref('int_known_enrollments') }} as earlier
    on moments.student_id = earlier.student_id and moments.moment >= earlier.grades_moment
