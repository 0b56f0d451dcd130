select
    moments.student_id,
    moments.semester_index,
    moments.point,
    moments.moment,
    moments.semesters_away,
    registrations.entry_type,
    registrations.major,
    registrations.cip_code,
    registrations.school,
    registrations.campus,
    families.is_stem,
    students.sex,
    students.race,
    races.is_minority,
    students.age_at_entry,
    students.age_band,
    students.is_international,
    students.is_first_generation,
    admissions.hs_gpa,
    admissions.hs_tier,
    admissions.sat_math,
    admissions.sat_verbal,
    admissions.sat_total,
    admissions.sat_math_minus_verbal,
    admissions.act_composite,
    admissions.aptitude_score,
    admissions.took_ap_courses,
    admissions.is_early_action,
    admissions.is_early_decision,
    admissions.is_early_deferral,
    admissions.was_waitlisted,
    admissions.is_athlete,
    admissions.distance_miles,
    admissions.transfer_credits,
    aid.merit_amount,
    aid.aid_rating,
    aid.filed_fafsa,
    aid.is_pell,
    housing.is_commuter,
    housing.building_occupants,
    housing.room_occupants,
    housing.is_single_room,
    grades.first_gpa,
    grades.previous_gpa,
    grades.last_gpa,
    grades.cumulative_gpa,
    grades.total_credits_earned,
    grades.credit_completion_rate,
    grades.was_on_probation,
    grades.was_warned,
    grades.was_deans_list,
    courses.last_courses_failed,
    courses.last_courses_withdrawn,
    courses.last_lowest_grade,
    moments.semester_index % 2 = 1 as is_spring,
    -- Models see no `readmit`: registrars set it on a student's return, which lies in the future.
    coalesce(registrations.entry_type = 'transfer', false) as is_transfer,
    cast(registrations.semester_number as integer) as semester_number,
    cast(registrations.credits_attempted as double) as credits_attempted,
    cast(floor((registrations.cohort_index + 1) / 2) as integer) as entry_year
from {{ ref('int_moments') }} as moments
inner join {{ ref('int_registrations') }} as registrations
    on
        moments.student_id = registrations.student_id
        and moments.semester_index = registrations.semester_index
left join {{ ref('cip_families') }} as families
    on left(registrations.cip_code, 2) = families.cip_family
left join {{ ref('stg_students') }} as students on moments.student_id = students.student_id
left join {{ ref('minority_races') }} as races on lower(students.race) = races.race
left join {{ ref('feat_admissions') }} as admissions on moments.student_id = admissions.student_id
left join {{ ref('feat_aid') }} as aid
    on
        moments.student_id = aid.student_id
        and moments.semester_index = aid.semester_index
left join {{ ref('feat_housing') }} as housing
    on
        moments.student_id = housing.student_id
        and moments.semester_index = housing.semester_index
left join {{ ref('feat_grades') }} as grades
    on
        moments.student_id = grades.student_id
        and moments.semester_index = grades.semester_index
        and moments.point = grades.point
left join {{ ref('feat_courses') }} as courses
    on
        moments.student_id = courses.student_id
        and moments.semester_index = courses.semester_index
        and moments.point = courses.point
