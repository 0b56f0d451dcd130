with grouped as (
    {{ in_groups(ref('student_spells'), {'cohort': 'cohort'}) }}
),

endings as (
    select
        group_type,
        group_name,
        duration,
        destination,
        -- Otherwise the newest graduates would seem to have finished a semester early.
        case when is_registered_after_cut_off then 'cut_off' else ended_by end as ended_by
    from grouped
    where group_name is not null
)

select
    group_type,
    group_name,
    duration,
    ended_by,
    destination,
    count(*) as students
from endings
group by group_type, group_name, duration, ended_by, destination
