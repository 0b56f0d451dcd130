select
    degrees.student_id,
    min(degrees.semester_index) as semester_index,
    min(degrees.grades_moment) as known_moment
from {{ ref('stg_degrees') }} as degrees
inner join {{ ref('int_as_of') }} as as_of on degrees.grades_moment <= as_of.moment
left join {{ ref('stg_students') }} as students on degrees.student_id = students.student_id
where
    -- An award below the credential sought does not end a student's studies.
    case
        when degrees.award_level is null then true
        when students.credential_sought = 'bachelor' then degrees.award_level = 'bachelor'
        when students.credential_sought = 'associate' then degrees.award_level != 'certificate'
        else true
    end
group by degrees.student_id
