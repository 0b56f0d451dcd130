select
    features.student_id,
    features.term,
    features.semester_index as term_order,
    features.semester_number,
    outcomes.left_next_semester,
    outcomes.dropped_out,
    outcomes.dropped_out_within_two_years,
    {{ term_name('registrations.cohort_index') }} as cohort,
    registrations.freshman_stage,
    features.is_spring,
    cast(floor((registrations.cohort_index + 1) / 2) as integer) as entry_year,
    features.semesters_away,
    features.credits_attempted,
    registrations.entry_type,
    features.major,
    features.cip_code,
    features.school,
    features.campus,
    features.is_stem,
    students.sex,
    students.race,
    races.is_minority,
    students.age_at_entry,
    students.age_band,
    students.is_international,
    students.is_first_generation,
    features.hs_gpa,
    features.hs_tier,
    features.sat_math,
    features.sat_verbal,
    features.sat_total,
    features.sat_math_minus_verbal,
    features.act_composite,
    features.aptitude_score,
    features.took_ap_courses,
    features.is_early_action,
    features.is_early_decision,
    features.is_early_deferral,
    features.was_waitlisted,
    features.is_athlete,
    features.distance_miles,
    features.transfer_credits,
    features.merit_amount,
    features.aid_rating,
    features.filed_fafsa,
    aid.is_pell,
    features.is_commuter,
    features.building_occupants,
    features.room_occupants,
    features.is_single_room,
    features.first_gpa,
    features.previous_gpa,
    features.last_gpa,
    features.cumulative_gpa,
    features.total_credits_earned,
    features.credit_completion_rate,
    features.was_on_probation,
    features.was_warned,
    features.was_deans_list,
    features.last_courses_failed,
    features.last_courses_withdrawn,
    features.last_lowest_grade
from {{ ref('features') }} as features
inner join {{ ref('int_registrations') }} as registrations
    on
        features.student_id = registrations.student_id
        and features.semester_index = registrations.semester_index
inner join {{ ref('int_outcomes') }} as outcomes
    on
        features.student_id = outcomes.student_id
        and features.semester_index = outcomes.semester_index
-- Protected attributes are null in `features`, and an audit needs them.
left join {{ ref('stg_students') }} as students on features.student_id = students.student_id
left join {{ ref('minority_races') }} as races on lower(students.race) = races.race
left join {{ ref('int_aid') }} as aid
    on features.student_id = aid.student_id and features.semester_index = aid.semester_index
where features.point = 'census'
order by features.student_id, features.semester_index
