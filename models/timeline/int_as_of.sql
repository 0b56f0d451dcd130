{{ config(post_hook="{{ stop_on_problem(this) }}") }}

with semesters as (
    select * from {{ ref('int_term_grading') }}
    where is_semester
),

records as (
    select
        min(semester_index) as first_index,
        max(semester_index) as last_index,
        min(case when has_posted_grades then semester_index end) as first_graded_index,
        max(case when has_posted_grades then semester_index end) as last_graded_index
    from semesters
),

chosen as (
    select
        settings.as_of_term as named_term,
        settings.as_of_point as point,
        settings.training_years,
        records.first_index,
        records.last_index,
        records.first_graded_index,
        semesters.semester_index,
        semesters.has_posted_grades
    from {{ source('loader', 'settings') }} as settings
    cross join records
    left join semesters
        on
            coalesce(settings.as_of_term, {{ term_name('records.last_graded_index') }})
            = semesters.term
)

select
    semester_index,
    point,
    first_index,
    first_graded_index,
    training_years,
    2 * semester_index + case when point = 'grades' then 1 else 0 end as moment,
    case
        when named_term is null and last_index > semester_index then last_index
    end as unused_roster_index,
    case
        when first_index is null
            then
                'The enrollments file has no degree-seeking undergraduate in a Fall or Spring '
                || 'semester. Check its term and level columns, and credential_sought in students.'
        when semester_index is null and named_term is not null
            then
                'The enrollments file has no degree-seeking undergraduate in ' || named_term
                || '. It runs from ' || {{ term_name('first_index') }}
                || ' to ' || {{ term_name('last_index') }} || '. Set as_of_term to one of those.'
        when semester_index is null
            then
                'No semester in the enrollments file has posted grades. Name the one to score: '
                || '--vars "{as_of_term: ' || {{ term_name('last_index') }} || '}"'
        when point = 'grades' and not has_posted_grades
            then
                'The enrollments file lacks many or all of the grades of ' || named_term
                || '. Export it again once they are posted, or set as_of_point to census.'
    end as problem
from chosen
