select
    moments.student_id,
    moments.term,
    moments.point,
    moments.semester_index,
    {{ known_columns('students', [
        'credential_sought', 'sex', 'race', 'age_at_entry', 'age_band', 'is_international',
        'is_first_generation'
    ]) }}
    -- No `readmit`: registrars set it on a student's return, which lies in the future.
    coalesce(entrants.entry_type = 'transfer', false) as is_transfer,
    not entrants.has_whole_history as started_before_records,
    moments.semester_index - coalesce(entrants.entry_index, entrants.first_semester_index)
        as semesters_since_entry
from {{ ref('known_moments') }} as moments
inner join {{ ref('int_entrants') }} as entrants on moments.student_id = entrants.student_id
left join {{ ref('stg_students') }} as students on moments.student_id = students.student_id
