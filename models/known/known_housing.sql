select
    moments.student_id,
    moments.term,
    moments.point,
    moments.semester_index,
    {{ known_columns('housing', [
        'is_commuter', 'building', 'room', 'building_occupants', 'room_occupants'
    ]) }}
    moments.semester_number - housing.semester_number as registrations_ago
from {{ ref('known_moments') }} as moments
inner join {{ ref('int_housing') }} as housing
    on
        moments.student_id = housing.student_id
        and moments.semester_index >= housing.semester_index
