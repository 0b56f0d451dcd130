select
    features.*,
    {% for name, columns in extra_feature_columns().items() %}
        {% for column in columns %}
            {{ name }}.{{ column }},
        {% endfor %}
    {% endfor %}
    registrations.freshman_stage,
    batches.is_sampled,
    batches.scoring_batch,
    outcomes.left_next_semester,
    outcomes.dropped_out,
    outcomes.dropped_out_within_two_years,
    outcomes.semesters_to_dropout,
    registrations.degree_index - registrations.semester_index + 1 as semesters_to_degree,
    -- Once grades are in, failing everything is the outcome itself rather than a sign of it.
    features.point = 'grades' and outcomes.is_academic_dropout as is_dropout_by_rule
from {{ ref('features') }} as features
inner join {{ ref('int_as_of') }} as as_of on features.point = as_of.point
inner join {{ ref('int_registrations') }} as registrations
    on
        features.student_id = registrations.student_id
        and features.semester_index = registrations.semester_index
inner join {{ ref('int_outcomes') }} as outcomes
    on
        features.student_id = outcomes.student_id
        and features.semester_index = outcomes.semester_index
inner join {{ ref('int_batches') }} as batches
    on
        features.student_id = batches.student_id
        and features.semester_index = batches.semester_index
{% for name in var('extra_features') %}
    left join {{ ref(name) }} as {{ name }}
        on
            features.student_id = {{ name }}.student_id
            and features.term = {{ name }}.term
            and features.point = {{ name }}.point
{% endfor %}
-- A student whose degree was known at that point is not at risk.
where registrations.degree_moment is null or registrations.degree_moment > features.moment
-- depends_on: {{ ref('int_extra_feature_checks') }}
