with registrations as (
    select
        registrations.*,
        steps.next_index,
        coalesce(registrations.entry_type = 'first_time', true) as is_first_time,
        coalesce(registrations.degree_index = registrations.semester_index, false) as has_graduated,
        registrations.semester_number >= case students.credential_sought
            when 'certificate' then 2
            when 'associate' then 4
            else 8
        end as could_finish
    from {{ ref('int_registrations') }} as registrations
    inner join {{ ref('int_next_steps') }} as steps
        on
            registrations.student_id = steps.student_id
            and registrations.semester_index = steps.semester_index
    left join {{ ref('stg_students') }} as students
        on registrations.student_id = students.student_id
),

returns as (
    select
        *,
        lead(next_index) over (partition by student_id order by semester_index) as index_after_next,
        coalesce(next_index = semester_index + 1, false) as has_returned
    from registrations
)

select
    semester_index,
    count(*) as students,
    count(case when semester_number = 1 then 1 end) as entrants,
    count(case when semester_number = 1 and is_first_time then 1 end) as first_time_entrants,
    count(case when not has_graduated then 1 end) as could_return,
    count(case when has_returned then 1 end) as returned,
    count(case when semester_index + 2 in (next_index, index_after_next) then 1 end)
        as here_a_year_later,
    count(case when index_after_next = semester_index + 2 then 1 end) as here_throughout,
    count(case when could_finish and not has_returned then 1 end) as departing_seniors
from returns
group by semester_index
