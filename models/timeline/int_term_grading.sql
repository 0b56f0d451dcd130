with counts as (
    select
        term,
        is_semester,
        semester_index,
        count(*) as students,
        count(term_gpa) as gpas,
        count(case when term_gpa = 0 and coalesce(credits_earned, 0) = 0 then 1 end) as zeros,
        count(case when term_gpa > 0 or credits_earned > 0 then 1 end) / count(*) as graded_share,
        count(credits_earned) > 0 as records_credits_earned
    from {{ ref('int_scoped_enrollments') }}
    group by term, is_semester, semester_index
),

compared as (
    select
        *,
        lag(graded_share, 1, 0) over (
            partition by is_semester order by semester_index
        ) as previous_graded_share,
        lead(semester_index) over (
            partition by is_semester order by semester_index
        ) as next_index
    from counts
)

select
    term,
    is_semester,
    semester_index,
    students,
    records_credits_earned,
    -- A few stray rows before the extract's first full semester leave no real gap.
    coalesce(is_semester and students >= 20 and next_index > semester_index + 1, false)
        as precedes_gap,
    -- Some systems show 0.0 for everyone until grades are in.
    zeros >= 10 and zeros >= 0.9 * gpas as has_placeholder_zeros,
    -- Well short of the semester before means that grades are still arriving.
    graded_share >= greatest(0.5, 0.85 * previous_graded_share) as has_posted_grades
from compared
