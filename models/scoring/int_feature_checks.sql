{{ config(post_hook="{{ stop_on_problem(this) }}") }}

with features as (
    select
        measured.*,
        listed.feature_file,
        -- A feature is suspect if it is far stronger than any built in.
        least(100, greatest(20, 2 * max(
            case when listed.feature_file is null then measured.odds_ratio else 0 end
        ) over ())) as highest_honest_odds_ratio
    from {{ ref('int_listed_features') }} as listed
    inner join {{ ref('measured_features') }} as measured on listed.feature = measured.feature
    where not listed.is_ignored
),

leaks as (
    select
        feature,
        feature_file,
        feature || ' all but gives away the outcome: alone, it splits students into groups whose '
        || 'odds of leaving differ over ' || cast(cast(floor(odds_ratio) as bigint) as string)
        || '-fold.' as issue
    from features
    where odds_ratio > highest_honest_odds_ratio
)

select
    cast(null as string) as issue,
    'These features were filled in training and are empty for ' || empty_for || ': '
    || {{ dbt.listagg('feature', "', '", 'order by feature') }}
    || '. Load those records, or list the features in the ignored_features setting.' as problem
from features
where empty_for is not null
group by empty_for
union all
select
    leaks.issue,
    case
        when leaks.feature_file is not null and accepted.finding is null
            then
                leaks.issue || ' It probably uses something recorded later: mend '
                || leaks.feature_file || '.sql. If the college did know it at the time, add leak_'
                || leaks.feature || ' to the accepted_findings setting.'
    end as problem
from leaks
left join {{ source('loader', 'accepted_findings') }} as accepted
    on 'leak_' || leaks.feature = accepted.finding
union all
select
    null as issue,
    'The feature ' || feature || ' of ' || feature_file || '.sql is not a number, a flag or text. '
    || 'Cast it to one of those.' as problem
from features
where kind is null and feature_file is not null
union all
select
    null as issue,
    'In the labels seed, for ' || feature || ': ' || wording_fault || '.' as problem
from features
where wording_fault is not null
union all
select
    null as issue,
    'ignored_features names ' || ignored.feature || ', which is not a feature. '
    || 'Use names from feature_catalog.' as problem
from {{ source('loader', 'ignored_features') }} as ignored
left join {{ ref('int_listed_features') }} as listed on ignored.feature = listed.feature
where listed.feature is null
