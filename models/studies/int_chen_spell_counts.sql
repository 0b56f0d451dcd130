with spells as (
    select spells.*
    from {{ ref('student_spells') }} as spells
    inner join {{ ref('int_chen_semesters') }} as studied
        on spells.student_id = studied.student_id and studied.semester_number = 1
),

largest_majors as (
    select major
    from spells
    where major is not null
    group by major
    order by count(*) desc, major asc
    limit 9
),

studied as (
    select
        spells.*,
        largest_majors.major as large_major
    from spells
    left join largest_majors on spells.major = largest_majors.major
),

grouped as (
    {{ in_groups('studied', {'major': 'large_major', 'cohort': 'cohort'}, by_program=false) }}
)

{{ count_spells('grouped') }}
