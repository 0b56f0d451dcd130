with fits as (
    {% for fitted in ['fitted_survival', 'fitted_next_semester', 'fitted_freshmen'] %}
        select
            model,
            purpose,
            semester_index,
            reason,
            method,
            first_training_index,
            last_training_index,
            training_rows,
            training_leavers
        from {{ ref(fitted) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    model,
    purpose,
    {{ term_name('semester_index') }} as as_of_term,
    reason is null as is_fitted,
    reason,
    method,
    {{ term_name('first_training_index') }} as first_training_term,
    {{ term_name('last_training_index') }} as last_training_term,
    training_rows,
    training_leavers
from fits
order by purpose, model
