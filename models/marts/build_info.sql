with models as (
    select
        model,
        case
            when is_fitted
                then model || ': ' || first_training_term || ' to ' || last_training_term
        end as training_window,
        model || ': ' || reason as missing_model
    from {{ ref('model_status') }}
    where purpose = 'scoring'
),

summary as (
    select
        {{ dbt.listagg('training_window', "'; '", 'order by model') }} as training_windows,
        {{ dbt.listagg('missing_model', "' '", 'order by model') }} as missing_models
    from models
)

select
    {{ term_name('as_of.semester_index') }} as as_of_term,
    as_of.semester_index as as_of_term_order,
    as_of.point as as_of_point,
    as_of.moment as moment_order,
    case when settings.is_simulated then 'simulated demo' else 'real' end as data_source,
    settings.version,
    settings.settings_json as settings,
    settings.fingerprints_json as input_fingerprints,
    summary.training_windows,
    summary.missing_models,
    ranking.ranked_by
from {{ ref('int_as_of') }} as as_of
cross join {{ source('loader', 'settings') }} as settings
cross join summary
cross join {{ ref('int_ranking_method') }} as ranking
