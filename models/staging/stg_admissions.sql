select
    student_id,
    {% for column in extra_columns('admissions') %}
        {{ column }},
    {% endfor %}
    hs_gpa,
    hs_tier,
    high_school_code,
    sat_math,
    sat_verbal,
    act_composite,
    took_ap_courses,
    is_early_action,
    is_early_decision,
    is_early_deferral,
    was_waitlisted,
    is_athlete,
    home_zip,
    distance_miles,
    transfer_credits
from {{ source('input', 'admissions') }}
