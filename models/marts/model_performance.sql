select
    model,
    population,
    outcome,
    coalesce({{ term_name('semester_index') }}, 'all') as test_term,
    semester_index as test_term_order,
    metric,
    value,
    value_lower,
    value_upper,
    students,
    leavers
from {{ ref('measured_performance') }}
order by outcome, population, semester_index nulls last, metric, model
