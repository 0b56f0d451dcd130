select
    point,
    population,
    outcome,
    coalesce({{ term_name('semester_index') }}, 'all') as term,
    semester_index as term_order,
    metric,
    value,
    value_lower,
    value_upper,
    students,
    leavers
from {{ ref('measured_history') }}
order by point, outcome, population, semester_index nulls last, metric
