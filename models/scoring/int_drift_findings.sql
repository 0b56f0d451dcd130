with features as (
    select
        measured.*,
        listed.label || ' (' || listed.feature || ')' as name
    from {{ ref('measured_features') }} as measured
    inner join {{ ref('model_features') }} as listed on measured.feature = listed.feature
    -- Without a model there is nothing to drift from.
    where (select count(ranks.risk_rank) from {{ ref('int_ranks') }} as ranks) > 0
)

select
    null as row_count,
    name || ' averages ' || cast(round(mean, 3) as string) || ', against '
    || cast(round(mean_before, 3) as string) || ' a year ago.' as issue,
    'Used as recorded. If its unit or coding changed, mend the export.' as action
from features
-- Rates among earlier classes vary so little that any move is many standard deviations.
where kind = 'number' and shift >= 0.5 and abs(mean - mean_before) >= 0.01
union all
select
    null as row_count,
    name || ' has a very different mix of values from a year ago.' as issue,
    'Used as recorded. If its coding changed, mend the export.' as action
from features
where kind = 'category' and shift >= 0.15
union all
select
    null as row_count,
    name || ' is filled for '
    || cast(cast(round(100 * share_filled) as integer) as string)
    || '% of students, against '
    || cast(cast(round(100 * share_filled_before) as integer) as string)
    || '% a year ago.' as issue,
    'Gaps are scored as missing.' as action
from features
where abs(share_filled - share_filled_before) >= 0.15
union all
select
    -- It counts only the sample.
    case
        when (select bool_and(batches.is_sampled) from {{ ref('int_batches') }} as batches)
            then students_with_new_value
    end as row_count,
    name || ' has values that the models have not met.' as issue,
    'Scored as unknown.' as action
from features
where students_with_new_value > 0
union all
select
    null as row_count,
    issue,
    'Used. If the college did not know it at the time, list it in ignored_features.' as action
from {{ ref('int_feature_checks') }}
where issue is not null
union all
select
    null as row_count,
    'extra_feature_labels has a row for ' || feature || ', which is not a feature.' as issue,
    'Not used. Check its spelling, and that its file is in extra_features.' as action
from {{ ref('measured_features') }}
where kind is null
union all
select
    null as row_count,
    name || ' is not in protected_attributes.' as issue,
    'The risks use it. Add it to that setting to stop them.' as action
from features
where feature in ('race', 'sex') and is_recorded
