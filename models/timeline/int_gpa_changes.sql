{{ config(materialized='view') }}

with gpas as (
    select
        'changed_gpa_scale' as check_name,
        'Term GPAs' as label,
        semester_index,
        cast(term_gpa as decimal(9, 4)) as gpa
    from {{ ref('int_known_enrollments') }}
    where is_semester
    union all
    select
        'changed_hs_gpa_scale' as check_name,
        'High school GPAs of new students' as label,
        entrants.first_semester_index as semester_index,
        cast(admissions.hs_gpa as decimal(9, 4)) as gpa
    from {{ ref('int_entrants') }} as entrants
    inner join {{ ref('stg_admissions') }} as admissions
        on entrants.student_id = admissions.student_id
),

ranked as (
    select
        *,
        percent_rank() over (partition by check_name, semester_index order by gpa) as share_below
    from gpas
    where gpa > 0
),

semesters as (
    select
        check_name,
        label,
        semester_index,
        avg(gpa) as mean_gpa,
        max(case when share_below <= 0.99 then gpa end) as top_gpa
    from ranked
    group by check_name, label, semester_index
    having count(*) >= 30
),

compared as (
    select
        *,
        lag(semester_index) over in_order as index_before,
        lag(top_gpa) over in_order as top_before,
        lag(mean_gpa) over in_order as mean_before
    from semesters
    window in_order as (partition by check_name order by semester_index)
)

select
    check_name,
    semester_index,
    label || ' reach ' || cast(round(top_gpa, 1) as string) || ' in '
    || {{ term_name('semester_index') }} || ', against ' || cast(round(top_before, 1) as string)
    || ' in ' || {{ term_name('index_before') }} || '.' as issue
from compared
-- A hard or lenient year moves the mean, and a few stray values the top. A new scale moves both.
where
    (top_gpa >= 1.2 * top_before and mean_gpa >= 1.15 * mean_before)
    or (top_before >= 1.2 * top_gpa and mean_before >= 1.15 * mean_gpa)
