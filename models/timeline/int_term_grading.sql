with counts as (
    select
        term,
        is_semester,
        semester_index,
        count(*) as students,
        count(term_gpa) as gpas,
        count(case when term_gpa = 0 and coalesce(credits_earned, 0) = 0 then 1 end) as zeros,
        count(*) - count(case when term_gpa > 0 or credits_earned > 0 then 1 end)
            as without_results,
        count(credits_earned) > 0 as records_credits_earned
    from {{ ref('int_scoped_enrollments') }}
    group by term, is_semester, semester_index
),

compared as (
    select
        *,
        without_results <= 0.5 * students as is_mostly_graded,
        students * lag(without_results / students, 1, 1) over (
            partition by is_semester order by semester_index
        ) as usually_without_results,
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
    without_results,
    records_credits_earned,
    next_index,
    -- A few stray rows before the extract's first full semester leave no real gap.
    coalesce(is_semester and students >= 20 and next_index > semester_index + 1, false)
        as precedes_gap,
    -- Some systems show 0.0 for everyone until grades are in.
    not is_mostly_graded and zeros >= 10 and zeros >= 0.9 * gpas as has_placeholder_zeros,
    -- Grades that are still arriving look like failures, so a jump in either means "not yet".
    is_mostly_graded
    and without_results <= 1.5 * usually_without_results + 0.01 * students + 5 as has_posted_grades
from compared
