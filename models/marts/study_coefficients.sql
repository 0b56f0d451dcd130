select
    fitted.uses_future_information,
    fitted.feature,
    fitted.level,
    fitted.reference_level,
    fitted.estimate,
    exp(fitted.estimate) as hazard_ratio,
    fitted.standard_error,
    fitted.z,
    fitted.p,
    fitted.estimate_lower,
    fitted.estimate_upper,
    fitted.proportional_hazards_p,
    fitted.model_proportional_hazards_p,
    fitted.reason,
    paper.value as paper_estimate
from {{ ref('studied_coefficients') }} as fitted
left join {{ ref('paper_results') }} as paper
    on
        paper.design = 'coefficients'
        and fitted.feature = paper.metric
        and fitted.level is null
        and fitted.uses_future_information
order by fitted.uses_future_information, fitted.feature nulls last, fitted.level nulls last
