with features as (
    select
        *,
        coalesce(attribute, feature) as attribute_described
    from {{ ref('feature_labels') }}
),

-- Protecting one feature of an attribute protects the others, which would give it away.
protected as (
    select distinct features.attribute_described
    from features
    inner join {{ source('loader', 'protected_attributes') }} as named
        on named.attribute in (features.feature, features.attribute_described)
)

select
    features.position,
    features.feature,
    features.kind
from features
inner join {{ ref('checked_features') }} as checked on features.feature = checked.feature
left join protected on features.attribute_described = protected.attribute_described
where protected.attribute_described is null and not checked.is_empty_now
