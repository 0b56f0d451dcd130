with earlier_lists as (
    select
        history.*,
        max(history.moment_order) over () as last_moment
    from {{ ref('int_latest_revisions') }} as history
    inner join {{ ref('int_as_of') }} as as_of on history.moment_order < as_of.moment
    where history.risk_rank is not null
),

last_list as (
    select * from earlier_lists
    where moment_order = last_moment
),

reasons as (
    select
        student_id,
        {% for place in [1, 2, 3] %}
            max(case when reason_rank = {{ place }} then sentence end) as reason_{{ place }},
        {% endfor %}
        max(case when reason_rank = 1 then topic end) as main_topic
    from {{ ref('risk_reasons') }}
    where coalesce(effect, 'raises') = 'raises'
    group by student_id
)

select
    risks.risk_rank,
    risks.student_id,
    risks.school,
    risks.major,
    risks.risk_next_semester,
    -- Failing everything is a fact with its own reason. As "100%" it would read as a verdict.
    case when not risks.is_dropout_by_rule then risks.risk_dropout end as risk_dropout,
    case when not risks.is_dropout_by_rule then risks.risk_two_years end as risk_two_years,
    risks.likely_dropout_term,
    case
        when (select count(*) from earlier_lists) = 0 then null
        when last_list.risk_tier = 'high' then 'Also on the last list'
        else 'New to the list'
    end as since_last_list,
    last_list.risk_rank as last_rank,
    case
        when not (risks.is_dropout_by_rule or last_list.is_dropout_by_rule)
            then risks.risk_two_years - last_list.risk_two_years
    end as two_year_risk_change,
    reasons.reason_1,
    reasons.reason_2,
    reasons.reason_3,
    coalesce(steps.next_step, usual.next_step) as next_step
from {{ ref('student_risk') }} as risks
left join last_list on risks.student_id = last_list.student_id
left join reasons on risks.student_id = reasons.student_id
left join {{ ref('next_steps') }} as steps on reasons.main_topic = steps.topic
left join {{ ref('next_steps') }} as usual on usual.topic = 'other'
where risks.risk_tier = 'high'
order by risks.risk_rank
