{% set sources = {
    'known_students': [
        'credential_sought', 'sex', 'race', 'age_at_entry', 'age_band', 'is_international',
        'is_first_generation', 'is_transfer', 'started_before_records', 'semesters_since_entry'
    ],
    'feat_admissions': [
        'hs_gpa', 'hs_tier', 'sat_math', 'sat_verbal', 'sat_total', 'sat_math_minus_verbal',
        'act_composite', 'aptitude_score', 'took_ap_courses', 'is_early_action',
        'is_early_decision', 'is_early_deferral', 'was_waitlisted', 'is_athlete', 'distance_miles',
        'transfer_credits'
    ],
    'feat_grades': [
        'first_gpa', 'previous_gpa', 'last_gpa', 'gpa_change', 'lowest_gpa', 'cumulative_gpa',
        'total_credits_earned', 'credit_completion_rate', 'was_on_probation', 'was_dismissed',
        'was_warned', 'was_deans_list'
    ],
    'feat_progress': [
        'previous_credits', 'credit_change', 'usual_credits', 'credits_per_semester',
        'semesters_missed', 'sessions_attended', 'last_session_credits'
    ],
    'feat_degree': ['credits_toward_degree', 'credits_to_degree'],
    'feat_majors': ['major_changes', 'semesters_in_major'],
    'feat_classmates': [
        'gpa_percentile', 'credits_against_classmates', 'major_share', 'high_school_share',
        'postal_code_share', 'region_share'
    ],
    'feat_courses': [
        'last_courses_failed', 'last_courses_withdrawn', 'last_lowest_grade',
        'total_courses_failed', 'total_courses_withdrawn', 'course_difficulty'
    ],
    'feat_aid': [
        'merit_amount', 'previous_merit_amount', 'merit_change', 'aid_rating', 'is_pell',
        'lost_pell', 'filed_fafsa', 'stopped_filing_fafsa'
    ],
    'feat_housing': [
        'is_commuter', 'building_occupants', 'room_occupants', 'is_single_room',
        'moved_off_campus', 'changed_building'
    ],
} %}

select
    moments.student_id,
    moments.term,
    moments.point,
    moments.semester_index,
    moments.moment,
    moments.semester_number,
    moments.semester_index % 2 = 1 as is_spring,
    moments.semesters_away,
    cast(moments.credits_attempted as double) as credits_attempted,
    moments.major,
    moments.cip_code,
    moments.school,
    moments.campus,
    {% for source, columns in sources.items() %}
        {% for column in columns %}
            {{ source }}.{{ column }},
        {% endfor %}
    {% endfor %}
    {% for group in ['major', 'major_year', 'high_school', 'postal_code', 'region'] %}
        earlier_classes.{{ group }}_excess_dropout,
        earlier_classes.{{ group }}_excess_leaving,
    {% endfor %}
    families.is_stem
from {{ ref('known_moments') }} as moments
{% for source in sources %}
    left join {{ ref(source) }} as {{ source }} {{ on_moment(source) }}
{% endfor %}
left join {{ ref('feat_earlier_classes') }} as earlier_classes
    on
        moments.student_id = earlier_classes.student_id
        and moments.semester_index = earlier_classes.semester_index
left join {{ ref('cip_families') }} as families on left(moments.cip_code, 2) = families.cip_family
