with entrants as (
    select
        registrations.*,
        students.credential_sought,
        families.is_stem
    from {{ ref('int_registrations') }} as registrations
    left join {{ ref('stg_students') }} as students
        on registrations.student_id = students.student_id
    left join {{ ref('cip_families') }} as families
        on left(registrations.cip_code, 2) = families.cip_family
    where registrations.semester_number = 1
),

bachelors as (
    select count(*) as awarded
    from {{ ref('stg_degrees') }} as degrees
    inner join {{ ref('int_as_of') }} as as_of on degrees.grades_moment <= as_of.moment
    where degrees.award_level = 'bachelor'
),

-- Some students of a two-year college name a bachelor's as their goal, so a few prove nothing.
college as (
    select
        max(bachelors.awarded) > 0
        or 2 * count(case when entrants.credential_sought = 'bachelor' then 1 end) > count(*)
            as is_four_year
    from entrants
    cross join bachelors
)

select
    entrants.student_id,
    entrants.cohort_index,
    coalesce(entrants.cohort_index = entrants.semester_index, false) as is_followed,
    coalesce(entrants.entry_type, 'first_time') as entry_type,
    entrants.credential_sought,
    entrants.major,
    entrants.cip_code,
    entrants.is_stem,
    entrants.degree_index,
    case
        when entrants.credits_attempted >= {{ var('full_time_credits') }} then 'full_time'
        when entrants.credits_attempted is not null then 'part_time'
        else 'credits_unknown'
    end as attendance,
    case
        when entrants.cohort_index is null then 'entry_unknown'
        when entrants.cohort_index % 2 = 1 then 'spring_entrant'
        when entrants.cohort_index < entrants.semester_index then 'not_registered_at_entry'
        when entrants.entry_type != 'first_time' then 'not_first_time'
        when college.is_four_year and entrants.credential_sought != 'bachelor'
            then 'not_seeking_bachelors'
        else 'in_cohort'
    end as ipeds_step
from entrants
cross join college
