with statuses as (
    select
        registrations.semester_index,
        registrations.semester_number,
        members.entry_type,
        members.major,
        members.is_stem,
        case
            when outcomes.left_next_semester is null then null
            when outcomes.left_next_semester then steps.destination
            when registrations.degree_index = registrations.semester_index then 'graduated'
            else 'enrolled'
        end as status
    from {{ ref('int_registrations') }} as registrations
    inner join {{ ref('int_outcomes') }} as outcomes
        on
            registrations.student_id = outcomes.student_id
            and registrations.semester_index = outcomes.semester_index
    inner join {{ ref('int_next_steps') }} as steps
        on
            registrations.student_id = steps.student_id
            and registrations.semester_index = steps.semester_index
    inner join {{ ref('int_cohort_members') }} as members
        on registrations.student_id = members.student_id
),

grouped as (
    {{ in_groups('statuses', {'semester_number': 'cast(semester_number as string)'}) }}
),

counts as (
    select
        {{ term_name('semester_index') }} as term,
        semester_index as term_order,
        group_type,
        group_name,
        cast(count(*) as integer) as students,
        {{ count_of('status', ['graduated']) }} as graduated,
        {{ count_of('status', ['enrolled']) }} as persisted,
        {{ count_leavers('status') }}
    from grouped
    group by semester_index, group_type, group_name
)

select
    *,
    persisted / nullif(students - graduated, 0) as persistence_rate
from counts
order by term_order, group_type, group_name
