{{ config(materialized='view') }}

select enrollments.*
from {{ ref('stg_enrollments') }} as enrollments
left join {{ ref('stg_students') }} as students on enrollments.student_id = students.student_id
where
    coalesce(enrollments.level, 'undergraduate') = 'undergraduate'
    and coalesce(students.credential_sought, 'any') != 'none'
