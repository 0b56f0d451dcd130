with spells as (
    select * from {{ ref('int_spells') }}
),

known_transfers as (
    select transfers.*
    from {{ ref('stg_transfers_out') }} as transfers
    inner join {{ ref('int_as_of') }} as as_of on transfers.known_moment <= as_of.moment
    where transfers.is_semester
),

transferred as (
    select distinct spells.student_id
    from spells
    inner join known_transfers
        on
            spells.student_id = known_transfers.student_id
            and spells.last_semester_index < known_transfers.semester_index
    where spells.ended_by = 'dropout'
)

select
    spells.student_id,
    cast(spells.duration as integer) as duration,
    spells.ended_by = 'dropout' as is_dropout,
    spells.ended_by,
    spells.is_registered_after_cut_off,
    {{ term_name('spells.last_semester_index') }} as last_term,
    spells.last_semester_index as last_term_order,
    transferred.student_id is not null as is_known_transfer,
    first_semester.cohort,
    first_semester.entry_type,
    first_semester.major,
    first_semester.is_stem
from spells
inner join {{ ref('student_semesters') }} as first_semester
    on spells.student_id = first_semester.student_id and first_semester.semester_number = 1
left join transferred on spells.student_id = transferred.student_id
order by spells.student_id
