with first_seen as (
    select
        student_id,
        semester_index
    from {{ ref('int_known_enrollments') }}
    where semester_number = 1
),

entrants as (
    select
        first_seen.student_id,
        first_seen.semester_index as first_semester_index,
        as_of.first_index as records_start_index,
        coalesce(students.entry_index <= as_of.semester_index, false) as has_entry_term,
        -- An entry after the first registration was rewritten on the student's return, so it
        -- would tell the earlier semesters that the student comes back.
        case
            when students.entry_index <= first_seen.semester_index then students.entry_index
        end as entry_index,
        case
            when coalesce(students.entry_index <= first_seen.semester_index, true)
                then students.entry_type
        end as entry_type
    from first_seen
    cross join {{ ref('int_as_of') }} as as_of
    left join {{ ref('stg_students') }} as students on first_seen.student_id = students.student_id
)

select
    student_id,
    first_semester_index,
    entry_index,
    entry_type,
    -- Unlike the cohort, this is the same as at every later moment, so models may use it.
    coalesce(entry_index >= records_start_index, first_semester_index > records_start_index)
        as has_whole_history,
    case
        when entry_index >= records_start_index then entry_index
        when entry_index is null and (has_entry_term or first_semester_index > records_start_index)
            then first_semester_index
    end as cohort_index
from entrants
