select
    student_id,
    reason
from {{ source('input', 'cohort_exclusions') }}
