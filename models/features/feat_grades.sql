with history as (
    select
        *,
        -- Without credits, every term weighs the same.
        case when term_gpa is not null then coalesce(credits_attempted, 1) end as gpa_weight,
        case when credits_earned is not null then credits_attempted end as settled_credits
    from {{ ref('known_enrollments') }}
    where is_graded
)

select
    student_id,
    semester_index,
    point,
    cast(max(case when recency = 1 then term_gpa end) as double) as last_gpa,
    cast(max(case when recency = 2 then term_gpa end) as double) as previous_gpa,
    cast(
        max(case when recency = 1 then term_gpa end) - max(case when recency = 2 then term_gpa end)
        as double
    ) as gpa_change,
    cast(max(case when semester_number = 1 then term_gpa end) as double) as first_gpa,
    cast(min(term_gpa) as double) as lowest_gpa,
    cast(sum(term_gpa * gpa_weight) as double) / nullif(sum(gpa_weight), 0) as cumulative_gpa,
    cast(sum(credits_earned) as double) as total_credits_earned,
    cast(sum(credits_earned) as double) / nullif(sum(settled_credits), 0)
        as credit_completion_rate,
    bool_or(case when recency = 1 then standing in ('probation', 'dismissed') end)
        as was_on_probation,
    bool_or(case when recency = 1 then standing = 'dismissed' end) as was_dismissed,
    bool_or(case when recency = 1 then standing = 'warning' end) as was_warned,
    bool_or(case when recency = 1 then is_deans_list end) as was_deans_list
from history
group by student_id, semester_index, point
