with scores as (
    select * from {{ ref('scored_models') }}
    union all
    select * from {{ ref('scored_blends') }}
),

models as (
    {% for name in ['combined', 'hazard', 'cox', 'aalen'] %}
        select '{{ name }}' as model {{ 'union all' if not loop.last }}
    {% endfor %}
),

steps as (
    {% for ahead in range(1, 9) %}
        select {{ ahead }} as semesters_ahead {{ 'union all' if not loop.last }}
    {% endfor %}
),

curves as (
    select
        students.student_id,
        students.semester_index,
        models.model,
        steps.semesters_ahead,
        case
            when students.is_dropout_by_rule and scores.model is not null then 0
            {% for ahead in range(1, 9) %}
                when steps.semesters_ahead = {{ ahead }} then 1 - scores.dropout_by_{{ ahead }}
            {% endfor %}
        end as survival
    from {{ ref('model_inputs') }} as students
    inner join {{ ref('int_as_of') }} as as_of on students.semester_index = as_of.semester_index
    cross join models
    left join scores
        on
            students.student_id = scores.student_id
            and students.semester_index = scores.semester_index
            and models.model = scores.model
    cross join steps
)

select
    student_id,
    model,
    semesters_ahead,
    {{ term_name('semester_index + semesters_ahead - 1') }} as term,
    semester_index + semesters_ahead - 1 as term_order,
    survival
from curves
order by student_id, model, semesters_ahead
