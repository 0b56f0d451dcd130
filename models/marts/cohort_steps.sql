with steps (step_number, step, needs_second_fall) as (
    values
    (1, 'entrants', false),
    (2, 'not_registered_at_entry', false),
    (3, 'not_first_time', false),
    (4, 'not_seeking_bachelors', false),
    (5, 'excluded', true),
    (6, 'not_retained', true)
),

entrants as (
    select
        *,
        case
            when ipeds_step != 'in_cohort' then ipeds_step
            when status_1_year = 'excluded' then 'excluded'
            when status_1_year not in ('enrolled', 'graduated') then 'not_retained'
        end as removed_at,
        count(status_1_year) over (partition by cohort) > 0 as has_second_fall
    from {{ ref('student_cohorts') }}
    where cohort_order % 2 = 0
),

places as (
    select
        entrants.cohort,
        entrants.cohort_order,
        steps.step_number,
        steps.step,
        case
            when steps.needs_second_fall and not entrants.has_second_fall then null
            when removal.step_number = steps.step_number then 'removed'
            when removal.step_number < steps.step_number then 'removed_earlier'
            else entrants.attendance
        end as place
    from entrants
    cross join steps
    left join steps as removal on entrants.removed_at = removal.step
)

select
    cohort,
    cohort_order,
    step_number,
    step,
    {{ count_of('place', ['removed']) }} as students_removed,
    {{ count_of('place', ['full_time', 'part_time', 'credits_unknown']) }} as students_remaining,
    {{ count_of('place', ['full_time']) }} as full_time_remaining,
    {{ count_of('place', ['part_time']) }} as part_time_remaining
from places
group by cohort, cohort_order, step_number, step
order by cohort_order, step_number
