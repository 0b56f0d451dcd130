select
    coefficients.model,
    coefficients.landmark,
    coefficients.is_pooled,
    coefficients.feature,
    coefficients.level,
    coefficients.reference_level,
    labels.label,
    coefficients.semesters_ahead,
    coefficients.estimate,
    coefficients.standard_error,
    coefficients.z,
    coefficients.p,
    coefficients.estimate_lower,
    coefficients.estimate_upper,
    case when coefficients.model = 'cox' then exp(coefficients.estimate) end as hazard_ratio
from {{ ref('estimated_coefficients') }} as coefficients
left join {{ ref('model_features') }} as labels on coefficients.feature = labels.feature
order by
    coefficients.model,
    coefficients.landmark,
    labels.position nulls last,
    coefficients.level nulls last,
    coefficients.semesters_ahead nulls last
