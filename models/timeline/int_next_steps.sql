with registrations as (
    select
        student_id,
        semester_index,
        lead(semester_index) over (partition by student_id order by semester_index) as next_index
    from {{ ref('int_registrations') }}
),

-- A session elsewhere is a visit, not a move.
known_transfers as (
    select transfers.*
    from {{ ref('stg_transfers_out') }} as transfers
    inner join {{ ref('int_as_of') }} as as_of on transfers.known_moment <= as_of.moment
    where transfers.is_semester
)

select
    registrations.student_id,
    registrations.semester_index,
    registrations.next_index,
    case
        when registrations.next_index <= min(known_transfers.semester_index) then 'returned_later'
        when min(known_transfers.semester_index) is not null then 'transferred'
        when registrations.next_index is not null then 'returned_later'
        else 'no_enrollment_found'
    end as destination
from registrations
left join known_transfers
    on
        registrations.student_id = known_transfers.student_id
        and registrations.semester_index < known_transfers.semester_index
group by registrations.student_id, registrations.semester_index, registrations.next_index
