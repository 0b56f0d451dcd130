select
    enrollments.student_id,
    enrollments.semester_index,
    enrollments.semester_number,
    entrants.cohort_index,
    entrants.entry_type,
    enrollments.cip_code,
    enrollments.school,
    enrollments.campus,
    enrollments.credits_attempted,
    enrollments.failed_all,
    degrees.semester_index as degree_index,
    degrees.known_moment as degree_moment,
    coalesce(enrollments.major, enrollments.cip_code) as major,
    case
        when
            not entrants.has_whole_history
            or entrants.first_semester_index % 2 = 1
            or entrants.entry_type != 'first_time'
            then null
        when enrollments.semester_index = entrants.first_semester_index then 'fall'
        when enrollments.semester_index = entrants.first_semester_index + 1 then 'spring'
    end as freshman_stage
from {{ ref('int_known_enrollments') }} as enrollments
inner join {{ ref('int_entrants') }} as entrants on enrollments.student_id = entrants.student_id
left join {{ ref('int_first_degrees') }} as degrees on enrollments.student_id = degrees.student_id
where
    enrollments.is_semester
    and (degrees.semester_index is null or enrollments.semester_index <= degrees.semester_index)
