select coefficients.feature
from {{ ref('survival_coefficients') }} as coefficients
inner join {{ ref('feature_labels') }} as labels on coefficients.feature = labels.feature
inner join {{ source('loader', 'protected_attributes') }} as named
    on named.attribute in (labels.feature, labels.attribute)
