-- depends_on: {{ ref('int_feature_checks') }}
select
    listed.*,
    measured.kind
from {{ ref('int_listed_features') }} as listed
inner join {{ ref('measured_features') }} as measured on listed.feature = measured.feature
where not listed.is_ignored and measured.kind is not null
