with reasons as (
    select
        feature,
        count(*) as students
    from {{ ref('risk_reasons') }}
    group by feature
)

select
    listed.feature,
    listed.label,
    listed.topic,
    measured.kind,
    listed.feature_file,
    case
        when listed.is_ignored then 'ignored'
        when measured.is_recorded then 'offered to the models'
        else 'protected or not recorded'
    end as status,
    measured.share_filled,
    cast(coalesce(reasons.students, 0) as integer) as times_a_reason
from {{ ref('int_listed_features') }} as listed
inner join {{ ref('measured_features') }} as measured on listed.feature = measured.feature
left join reasons on listed.feature = reasons.feature
where measured.kind is not null
order by listed.position
