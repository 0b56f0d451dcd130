with residents as (
    select
        student_id,
        semester_index,
        case
            when building is not null then count(*) over (partition by semester_index, building)
        end as building_occupants,
        case
            when room is not null then count(*) over (partition by semester_index, building, room)
        end as room_occupants
    from {{ ref('stg_housing') }}
    where is_semester
),

-- In a semester with no housing records, nobody is known to commute.
recorded_semesters as (
    select distinct semester_index from residents
),

students as (
    select
        registrations.student_id,
        registrations.semester_index,
        residents.student_id is null as is_commuter,
        case when residents.student_id is null then 0 else residents.building_occupants end
            as building_occupants,
        case when residents.student_id is null then 0 else residents.room_occupants end
            as room_occupants
    from {{ ref('int_registrations') }} as registrations
    inner join recorded_semesters
        on registrations.semester_index = recorded_semesters.semester_index
    left join residents
        on
            registrations.student_id = residents.student_id
            and registrations.semester_index = residents.semester_index
)

select
    student_id,
    semester_index,
    is_commuter,
    cast(building_occupants as integer) as building_occupants,
    cast(room_occupants as integer) as room_occupants,
    room_occupants = 1 as is_single_room
from students
