with registrations as (
    select
        registrations.semester_index,
        outcomes.left_next_semester as has_left,
        coalesce(registrations.degree_index = registrations.semester_index, false) as has_graduated,
        registrations.semester_number >= 8 as is_senior
    from {{ ref('int_registrations') }} as registrations
    inner join {{ ref('int_outcomes') }} as outcomes
        on
            registrations.student_id = outcomes.student_id
            and registrations.semester_index = outcomes.semester_index
    where outcomes.left_next_semester is not null
),

departures as (
    select
        semester_index,
        count(case when not has_graduated then 1 end) as could_return,
        count(case when not has_graduated and not has_left then 1 end) as returned,
        count(case when is_senior and (has_graduated or has_left) then 1 end) as departing_seniors
    from registrations
    group by semester_index
),

-- Counted apart, since a degree may be dated after the last semester registered.
graduates as (
    select
        semester_index,
        count(*) as degrees
    from {{ ref('int_first_degrees') }}
    group by semester_index
)

select
    departures.semester_index,
    departures.could_return,
    departures.returned,
    departures.departing_seniors,
    coalesce(graduates.degrees, 0) as degrees
from departures
left join graduates on departures.semester_index = graduates.semester_index
