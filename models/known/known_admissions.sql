select
    moments.student_id,
    moments.term,
    moments.point,
    {{ known_columns('admissions', [
        'hs_gpa', 'hs_tier', 'high_school_code', 'sat_math', 'sat_verbal', 'act_composite',
        'took_ap_courses', 'is_early_action', 'is_early_decision', 'is_early_deferral',
        'was_waitlisted', 'is_athlete', 'home_zip', 'distance_miles', 'transfer_credits'
    ]) }}
    moments.semester_index
from {{ ref('known_moments') }} as moments
left join {{ ref('stg_admissions') }} as admissions on moments.student_id = admissions.student_id
