with housing as (
    select
        student_id,
        semester_index,
        point,
        {% for column in ['is_commuter', 'building'] %}
            max(case when registrations_ago = 0 then {{ column }} end) as {{ column }},
            max(case when registrations_ago = 1 then {{ column }} end) as previous_{{ column }},
        {% endfor %}
        max(case when registrations_ago = 0 then building_occupants end) as building_occupants,
        max(case when registrations_ago = 0 then room_occupants end) as room_occupants
    from {{ ref('known_housing') }}
    where registrations_ago <= 1
    group by student_id, semester_index, point
)

select
    student_id,
    semester_index,
    point,
    is_commuter,
    building_occupants,
    room_occupants,
    room_occupants = 1 as is_single_room,
    is_commuter > previous_is_commuter as moved_off_campus,
    building != previous_building as changed_building
from housing
