select
    model,
    case when semester_index = max(semester_index) over () then 'scoring' else 'testing' end
        as purpose,
    {{ term_name('semester_index') }} as fitted_at,
    reason is null as is_fitted,
    reason,
    method,
    {{ term_name('first_training_index') }} as first_training_term,
    {{ term_name('last_training_index') }} as last_training_term,
    training_rows,
    training_leavers
from {{ ref('fitted_models') }}
where model != 'hazard_without_trial'
order by semester_index desc, model asc
