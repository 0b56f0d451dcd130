{# Each metric is the share of these rows for which this is true. #}
{% set metrics = {
    'flagged_share': ('true', 'is_flagged'),
    'missed_leaver_rate': ('dropped_out', 'not is_flagged'),
    'false_alarm_rate': ('not dropped_out', 'is_flagged'),
    'dropout_rate': ('true', 'dropped_out'),
} %}

with tested as (
    select
        members.attribute,
        members.group_name,
        listed.*
    from {{ ref('int_audit_groups') }} as members
    inner join {{ ref('int_tested_list') }} as listed
        on members.student_id = listed.student_id and members.semester_index = listed.semester_index
),

shares as (
    {% for metric, (rows, event) in metrics.items() %}
        select
            attribute,
            group_name,
            '{{ metric }}' as metric,
            -- A student's semesters are not independent, so each student counts once in intervals.
            count(distinct case when {{ rows }} then student_id end) as students,
            count(case when {{ rows }} and {{ event }} then 1 end)
            / nullif(count(case when {{ rows }} then 1 end), 0) as share,
            avg(cast(risk_dropout as decimal(10, 9))) as mean_risk
        from tested
        group by attribute, group_name
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- Wilson's interval, which stays honest at 0% and 100%.
intervals as (
    select
        *,
        (share * students + 1.92) / (students + 3.84) as middle,
        1.96 * sqrt(share * (1 - share) * students + 0.96) / (students + 3.84) as margin,
        -- The other rates would give away a suppressed one.
        min(students) over (partition by attribute, group_name) < 10 as is_suppressed
    from shares
),

measured as (
    select
        attribute,
        group_name,
        metric,
        students,
        is_suppressed,
        share as value,
        greatest(middle - margin, 0) as value_lower,
        least(middle + margin, 1) as value_upper
    from intervals
    union all
    select
        attribute,
        group_name,
        'calibration_gap' as metric,
        students,
        is_suppressed,
        mean_risk - share as value,
        mean_risk - middle - margin as value_lower,
        mean_risk - middle + margin as value_upper
    from intervals
    where metric = 'dropout_rate'
)

select
    attribute,
    group_name,
    metric,
    {% for column in ['value', 'value_lower', 'value_upper'] %}
        case when not is_suppressed then cast({{ column }} as double) end as {{ column }},
    {% endfor %}
    case when not is_suppressed then cast(students as integer) end as students,
    is_suppressed
from measured
order by attribute, group_name, metric
