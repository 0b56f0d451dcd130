with changes as (
    select
        student_id,
        semester_index,
        point,
        semester_number,
        major,
        lag(major) over (partition by student_id, point order by semester_index) as previous_major
    from {{ ref('known_moments') }}
)

select
    student_id,
    semester_index,
    point,
    case
        when major is not null then count(case when major != previous_major then 1 end) over so_far
    end as major_changes,
    case
        when major is not null
            then
                semester_number + 1
                - max(case when major = previous_major then 1 else semester_number end) over so_far
    end as semesters_in_major
from changes
window so_far as (partition by student_id, point order by semester_index)
