{{ config(materialized='view') }}

{% set letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' %}

-- `B00123` has the format `A99999`. A leading zero is kept, since spreadsheets drop it.
with registrations as (
    select
        registrations.semester_index,
        registrations.semester_number,
        registrations.degree_index,
        steps.next_index,
        case when left(registrations.student_id, 1) = '0' then '0' else '' end
        || translate(
            substring(
                registrations.student_id,
                case when left(registrations.student_id, 1) = '0' then 2 else 1 end
            ),
            '012345678{{ letters }}{{ letters | lower }}',
            '{{ "9" * 9 }}{{ "A" * 26 }}{{ "a" * 26 }}'
        ) as id_format
    from {{ ref('int_registrations') }} as registrations
    inner join {{ ref('int_next_steps') }} as steps
        on
            registrations.student_id = steps.student_id
            and registrations.semester_index = steps.semester_index
),

-- A new format for new students alone is no fault: the old one goes on beside it.
vanished_formats as (
    select
        semester_index + 1 as semester_index,
        id_format,
        count(*) as students
    from registrations
    where coalesce(degree_index > semester_index, true)
    group by semester_index, id_format
    having
        count(*) >= 20
        and count(case when next_index = semester_index + 1 then 1 end) < 0.1 * count(*)
),

vanished as (
    select
        semester_index,
        min(id_format) as id_format,
        cast(sum(students) as integer) as students
    from vanished_formats
    group by semester_index
)

select
    vanished.semester_index,
    'Almost none of ' || cast(vanished.students as string) || ' students with IDs shaped like '
    || vanished.id_format || ' return in ' || {{ term_name('vanished.semester_index') }}
    || ', while ' || cast(roster.entrants as string) || ' new IDs appear.' as issue
from vanished
inner join {{ ref('int_roster_counts') }} as roster
    on vanished.semester_index = roster.semester_index
-- If no new IDs take their place, the roster is merely short.
where roster.entrants >= 0.5 * vanished.students
