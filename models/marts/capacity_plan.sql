with listed as (
    select
        risk_rank,
        risk_tier,
        cast(risk_dropout as decimal(10, 9)) as risk
    from {{ ref('student_risk') }}
    where risk_rank is not null
),

sizes as (
    {% for percent in [1, 2, 5, 10, 15, 20, 30, 50] %}
        select ceil(count(*) * {{ percent }} / 100) as calls from listed
        union distinct
    {% endfor %}
    select count(case when risk_tier = 'high' then 1 end) as calls from listed
),

expected as (
    select
        sizes.calls,
        count(*) as students,
        sizes.calls = count(case when listed.risk_tier = 'high' then 1 end) as is_high_tier,
        sum(listed.risk) as dropouts,
        sum(case when listed.risk_rank <= sizes.calls then listed.risk end) as reached
    from sizes
    cross join listed
    where sizes.calls > 0
    group by sizes.calls
),

-- Fall and Spring lose very different shares, so only the same season is comparable.
backtested as (
    select
        expected.calls,
        avg(cast(tested.dropped_out as integer)) as hit_rate
    from expected
    inner join {{ ref('int_tested_list') }} as tested
        on tested.risk_rank * expected.students <= expected.calls * tested.students
    inner join {{ ref('int_as_of') }} as as_of
        on (as_of.semester_index - tested.semester_index) % 2 = 0
    group by expected.calls
)

select
    cast(expected.calls as integer) as calls,
    cast(expected.calls / expected.students as double) as share_called,
    expected.is_high_tier,
    cast(expected.reached as double) as expected_dropouts_reached,
    cast(expected.reached as double) / expected.dropouts as share_of_dropouts_reached,
    cast(expected.calls * backtested.hit_rate as double) as reached_at_backtest_rate,
    cast(expected.dropouts as double) * expected.calls / expected.students as reached_at_random
from expected
left join backtested on expected.calls = backtested.calls
order by expected.calls
