select distinct
    semesters.term,
    semesters.term_order,
    case when semesters.is_spring then 'Spring' else 'Fall' end as season,
    cast(cast(floor(semesters.term_order / 2) as integer) as string) || '-'
    || right(cast(cast(floor(semesters.term_order / 2) + 1 as integer) as string), 2)
        as academic_year,
    semesters.term_order = as_of.semester_index as is_current
from {{ ref('student_semesters') }} as semesters
cross join {{ ref('int_as_of') }} as as_of
order by semesters.term_order
