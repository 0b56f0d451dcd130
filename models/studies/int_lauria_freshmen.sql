{# Table 1 of the paper, then four of Chen's, since many records hold few of the others. #}
{% set predictors = [
    'last_gpa', 'was_deans_list', 'was_on_probation', 'hs_gpa', 'hs_tier', 'aptitude_score',
    'took_ap_courses', 'is_early_action', 'is_early_decision', 'is_early_deferral', 'was_waitlisted',
    'is_athlete', 'is_international', 'is_first_generation', 'distance_miles', 'sex', 'race',
    'is_minority', 'merit_amount', 'aid_rating', 'filed_fafsa', 'is_pell', 'is_commuter',
    'building_occupants', 'room_occupants', 'is_single_room', 'school',
    'credits_attempted', 'age_at_entry', 'age_band', 'is_stem'
] %}

select
    semesters.student_id,
    semesters.freshman_stage,
    classes.lauria_test_index / 2 - floor(semesters.term_order / 2) as classes_before_test,
    {% for predictor in predictors %}
        semesters.{{ predictor }},
    {% endfor %}
    semesters.left_next_semester
from {{ ref('student_semesters') }} as semesters
inner join {{ ref('int_study_classes') }} as classes
    on
        classes.lauria_test_index - semesters.term_order
        between -1 and 2 * classes.study_training_classes
inner join {{ ref('int_batches') }} as falls
    on
        semesters.student_id = falls.student_id
        and semesters.term_order - semesters.term_order % 2 = falls.semester_index
where semesters.freshman_stage is not null and falls.is_sampled
