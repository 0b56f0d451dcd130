{{ config(materialized='view') }}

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
    null as graduating
from {{ ref('scored_freshmen') }}
where not is_test_class
