{{ config(post_hook="{{ stop_on_problem(this) }}") }}

with semesters as (
    select
        counts.*,
        year_before.returned / nullif(year_before.could_return, 0) as usual_return_rate
    from {{ ref('int_departure_counts') }} as counts
    -- The training window opens on a Fall, as in `history_at`.
    inner join {{ ref('int_as_of') }} as as_of
        on counts.semester_index >= 2 * (floor(as_of.semester_index / 2) - as_of.training_years)
    left join {{ ref('int_departure_counts') }} as year_before
        on
            counts.semester_index - 2 = year_before.semester_index
            and year_before.could_return >= 100
),

findings as (
    select
        'short_roster' as check_name,
        'enrollments' as table_name,
        semester_index + 1 as semester_index,
        'Only ' || cast(returned as string) || ' of ' || cast(could_return as string)
        || ' continuing students are registered in ' || {{ term_name('semester_index + 1') }}
        || ', far fewer than a year before. The rest would count as leavers.' as issue,
        'Export enrollments again once that roster is complete.' as remedy
    from semesters
    where could_return >= 100 and returned < 0.7 * usual_return_rate * could_return
    union all
    select
        'missing_degrees' as check_name,
        'degrees' as table_name,
        semester_index,
        cast(departing_seniors as string) || ' students left in '
        || {{ term_name('semester_index') }} || ' after eight or more semesters, but only '
        || cast(degrees as string) || ' degrees count for it. Graduates would count as dropouts.'
            as issue,
        'Export degrees again, and check award_level against credential_sought.' as remedy
    from semesters
    where departing_seniors >= 50 and degrees < 0.05 * departing_seniors
),

named as (
    select
        *,
        check_name || '_' || replace(lower({{ term_name('semester_index') }}), ' ', '_') as finding
    from findings
)

select
    named.finding,
    named.table_name,
    named.issue,
    case
        when accepted.finding is null
            then
                named.issue || ' ' || named.remedy || ' If it is right, add ' || named.finding
                || ' to the accepted_findings setting.'
    end as problem
from named
left join {{ source('loader', 'accepted_findings') }} as accepted
    on named.finding = accepted.finding
order by named.semester_index
