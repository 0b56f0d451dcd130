{{ config(materialized='view') }}

with blend as (
    select weights.*
    from {{ ref('fitted_blends') }} as weights
    inner join {{ ref('int_as_of') }} as as_of on weights.semester_index = as_of.semester_index
    where weights.part = 'dropout_now'
)

select
    blend.model,
    blend.students,
    case when ranking.ranked_by = 'combined' then blend.weight else 1 end as weight
from blend
inner join {{ ref('int_ranking_method') }} as ranking
    on ranking.ranked_by in ('combined', blend.model)
order by blend.model, blend.students
