{{ config(materialized='view') }}

with students as (
    select
        student_id,
        semester_index,
        cast(cumulative_gpa as decimal(7, 6)) as gpa
    from {{ ref('model_inputs') }}
)

-- A student with no GPA yet goes in the middle of the list.
select
    student_id,
    semester_index,
    1 - coalesce(cast(gpa as double), avg(gpa) over (partition by semester_index)) / 5 as shortfall
from students
