{% set sources = {
    'int_model_scores': 'model',
    'scored_blends': 'model',
    'scored_trial': "'hazard_without_trial'",
} %}

with scores as (
    {% for relation, model_name in sources.items() %}
        select
            student_id,
            semester_index,
            {{ model_name }} as model,
            leaving,
            dropout_by_1,
            dropout_by_4
        from {{ ref(relation) }}
        union all
    {% endfor %}
    select
        student_id,
        semester_index,
        'lowest_gpa_first' as model,
        shortfall as leaving,
        shortfall as dropout_by_1,
        shortfall as dropout_by_4
    from {{ ref('int_gpa_baseline') }}
)

select
    scores.student_id,
    scores.semester_index,
    scores.model,
    students.is_backtested,
    students.is_dropout_by_rule,
    scores.leaving as risk_next_semester,
    case when students.is_dropout_by_rule then 1 else scores.dropout_by_1 end as risk_dropout,
    case when students.is_dropout_by_rule then 1 else scores.dropout_by_4 end as risk_two_years
from scores
inner join {{ ref('int_replayed_outcomes') }} as students
    on scores.student_id = students.student_id and scores.semester_index = students.semester_index
inner join {{ ref('int_replay') }} as replay on scores.semester_index = replay.semester_index
where replay.is_reported
