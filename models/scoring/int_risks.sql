with scores as (
    {% for relation in ['int_model_scores', 'scored_blends'] %}
        select
            student_id,
            semester_index,
            model,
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
    students.is_sampled,
    students.is_dropout_by_rule,
    scores.leaving as risk_next_semester,
    case when students.is_dropout_by_rule then 1 else scores.dropout_by_1 end as risk_dropout,
    case when students.is_dropout_by_rule then 1 else scores.dropout_by_4 end as risk_two_years
from scores
inner join {{ ref('int_replayed_outcomes') }} as students
    on scores.student_id = students.student_id and scores.semester_index = students.semester_index
where students.is_reported
