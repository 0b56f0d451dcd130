with residents as (
    select
        *,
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
)

select
    registrations.student_id,
    registrations.semester_index,
    registrations.semester_number,
    residents.building,
    residents.room,
    {% for column in extra_columns('housing') %}
        residents.{{ column }},
    {% endfor %}
    residents.student_id is null as is_commuter,
    cast(case when residents.student_id is null then 0 else residents.building_occupants end as int)
        as building_occupants,
    cast(case when residents.student_id is null then 0 else residents.room_occupants end as int)
        as room_occupants
from {{ ref('int_registrations') }} as registrations
inner join recorded_semesters on registrations.semester_index = recorded_semesters.semester_index
left join residents
    on
        registrations.student_id = residents.student_id
        and registrations.semester_index = residents.semester_index
