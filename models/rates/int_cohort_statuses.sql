with horizons (semesters_after_entry) as (
    values (1), (2), (8), (12)
),

-- A status waits for its census, even for a student who has already graduated.
follow_ups as (
    select
        members.*,
        horizons.semesters_after_entry,
        members.cohort_index + horizons.semesters_after_entry as due_index
    from {{ ref('int_cohort_members') }} as members
    cross join horizons
    inner join {{ ref('int_as_of') }} as as_of
        on members.cohort_index + horizons.semesters_after_entry <= as_of.semester_index
    where members.is_followed
),

statuses as (
    select
        follow_ups.*,
        latest.semester_index as latest_index,
        case
            when follow_ups.degree_index < follow_ups.due_index then 'graduated'
            when latest.semester_index = follow_ups.due_index then 'enrolled'
            -- An exclusion has no date, so it counts only while the student is away.
            when exclusions.student_id is not null then 'excluded'
            else latest.destination
        end as status
    from follow_ups
    inner join {{ ref('int_next_steps') }} as latest
        on
            follow_ups.student_id = latest.student_id
            and follow_ups.due_index >= latest.semester_index
            and follow_ups.due_index < coalesce(latest.next_index, follow_ups.due_index + 1)
    left join {{ ref('stg_cohort_exclusions') }} as exclusions
        on follow_ups.student_id = exclusions.student_id
)

select
    statuses.student_id,
    statuses.semesters_after_entry,
    statuses.status,
    case
        when not coalesce(statuses.is_stem, false) then null
        when statuses.status not in ('graduated', 'enrolled') then 'left_college'
        -- A renamed major keeps its CIP code.
        when statuses.major = latest.major or statuses.cip_code = latest.cip_code then 'stayed'
        when families.is_stem then 'switched_within_stem'
        when not families.is_stem then 'left_stem'
        else 'major_unknown'
    end as stem_path
from statuses
inner join {{ ref('int_registrations') }} as latest
    on statuses.student_id = latest.student_id and statuses.latest_index = latest.semester_index
left join {{ ref('cip_families') }} as families on left(latest.cip_code, 2) = families.cip_family
