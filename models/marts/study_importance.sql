select
    experiment,
    method,
    feature,
    value as importance,
    cast(rank() over (partition by experiment, method order by value desc) as integer)
        as importance_rank
from {{ ref('int_study_figures') }}
where feature is not null
order by experiment, method, importance_rank, feature
