with results as (
    select
        course,
        grades_moment,
        count(*) as students,
        count(case when result in ('failed', 'withdrew') then 1 end) as unsuccessful
    from {{ ref('stg_courses') }}
    where result != 'ungraded'
    group by course, grades_moment
),

offerings as (
    select distinct
        course,
        semester_index
    from {{ ref('stg_courses') }}
    where is_semester
),

-- From the five years before the semester's census.
difficulties as (
    select
        offerings.course,
        offerings.semester_index,
        cast(sum(results.unsuccessful) / sum(results.students) as decimal(7, 6)) as difficulty
    from offerings
    inner join results
        on
            offerings.course = results.course
            and 2 * offerings.semester_index - results.grades_moment between 0 and 19
    group by offerings.course, offerings.semester_index
    having sum(results.students) >= 20
),

courses as (
    select
        courses.*,
        difficulties.difficulty
    from {{ ref('known_courses') }} as courses
    left join difficulties
        on
            courses.course = difficulties.course
            and courses.semester_index = difficulties.semester_index
            and courses.semesters_ago = 0
)

select
    student_id,
    semester_index,
    point,
    {% for result, name in {'failed': 'failed', 'withdrew': 'withdrawn'}.items() %}
        cast(sum(case when is_latest_graded then cast(result = '{{ result }}' as int) end) as int)
            as last_courses_{{ name }},
        cast(sum(cast(result = '{{ result }}' as int)) as int) as total_courses_{{ name }},
    {% endfor %}
    min(case when is_latest_graded then points end) as last_lowest_grade,
    cast(sum(difficulty) as double) / nullif(count(difficulty), 0) as course_difficulty
from courses
group by student_id, semester_index, point
