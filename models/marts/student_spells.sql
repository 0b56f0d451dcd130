select
    spells.student_id,
    cast(spells.duration as integer) as duration,
    spells.ended_by = 'dropout' as is_dropout,
    spells.ended_by,
    spells.is_registered_after_cut_off,
    {{ term_name('spells.last_semester_index') }} as last_term,
    spells.last_semester_index as last_term_order,
    steps.destination,
    coalesce(steps.destination = 'transferred', false) as is_known_transfer,
    first_semester.cohort,
    first_semester.entry_type,
    first_semester.major,
    first_semester.is_stem
from {{ ref('int_spells') }} as spells
inner join {{ ref('student_semesters') }} as first_semester
    on spells.student_id = first_semester.student_id and first_semester.semester_number = 1
left join {{ ref('int_next_steps') }} as steps
    on
        spells.student_id = steps.student_id
        and spells.last_semester_index = steps.semester_index
        and spells.ended_by = 'dropout'
order by spells.student_id
