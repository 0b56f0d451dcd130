{% set risks = [
    ('scored_next_semester', "'logistic'", 'left_next_semester', 'probability'),
    ('scored_freshmen', "'two_stage'", 'left_next_semester', 'probability'),
    ('int_dropout_risks', 'scores.model', 'dropped_out', 'risk_dropout'),
    ('int_dropout_risks', 'scores.model', 'dropped_out_within_two_years', 'risk_two_years'),
] %}

with tested as (
    {% for relation, model_name, outcome, risk in risks %}
        select
            {{ model_name }} as model,
            '{{ outcome }}' as outcome,
            inputs.student_id,
            inputs.semester_index,
            inputs.freshman_stage,
            inputs.is_dropout_by_rule,
            inputs.semesters_to_dropout,
            inputs.{{ outcome }} as happened,
            scores.{{ risk }} as risk
        from {{ ref(relation) }} as scores
        inner join {{ ref('model_inputs') }} as inputs
            on
                scores.student_id = inputs.student_id
                and scores.semester_index = inputs.semester_index
        where inputs.{{ outcome }} is not null and scores.{{ risk }} is not null
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

populations as (
    select
        *,
        'everyone' as population
    from tested
    where model != 'two_stage'
    union all
    select
        *,
        freshman_stage || '_freshmen' as population
    from tested
    where freshman_stage is not null
)

select
    model,
    population,
    outcome,
    semester_index,
    student_id,
    risk,
    happened,
    case
        when outcome = 'dropped_out_within_two_years' then least(semesters_to_dropout, 4)
    end as duration
from populations
where not is_dropout_by_rule
