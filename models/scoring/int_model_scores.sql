{{ config(materialized='view') }}

with scores as (
    select * from {{ ref('scored_models') }}
    union all
    select
        student_id,
        semester_index,
        'two_stage' as model,
        probability as leaving,
        {% for ahead in range(1, 9) %}
            null as dropout_by_{{ ahead }},
        {% endfor %}
        null as graduating,
        null as undecided
    from {{ ref('scored_freshmen') }}
    where not is_test_class
)

select
    students.*,
    scores.model,
    scores.leaving,
    {% for ahead in range(1, 9) %}
        scores.dropout_by_{{ ahead }},
    {% endfor %}
    scores.graduating,
    scores.undecided
from scores
inner join {{ ref('int_replayed_outcomes') }} as students
    on scores.student_id = students.student_id and scores.semester_index = students.semester_index
