{{ config(materialized='view') }}

select
    inputs.*,
    ranks.ranking_score as risk
from {{ ref('model_inputs') }} as inputs
inner join {{ ref('int_ranks') }} as ranks
    on inputs.student_id = ranks.student_id and inputs.semester_index = ranks.semester_index
where not ranks.is_backtested and not ranks.is_dropout_by_rule
