{% set is_graded = 'enrollments.grades_moment <= moments.moment' %}

select
    moments.student_id,
    moments.term,
    moments.point,
    moments.semester_index,
    moments.semester_index - enrollments.semester_index as semesters_ago,
    moments.semester_number - enrollments.semester_number as registrations_ago,
    enrollments.semester_number,
    enrollments.is_semester,
    {{ is_graded }} as is_graded,
    coalesce(enrollments.major, enrollments.cip_code) as major,
    enrollments.cip_code,
    enrollments.school,
    enrollments.campus,
    enrollments.credits_attempted,
    {{ known_columns(
        'enrollments', ['credits_earned', 'term_gpa', 'standing', 'is_deans_list'], is_graded
    ) }}
    case
        when {{ is_graded }} then moments.graded_semesters - enrollments.semester_number + 1
    end as recency
from {{ ref('known_moments') }} as moments
inner join {{ ref('int_known_enrollments') }} as enrollments
    on moments.student_id = enrollments.student_id and moments.moment >= enrollments.roster_moment
