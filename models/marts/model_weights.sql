select
    {{ term_name('semester_index') }} as term,
    semester_index as term_order,
    part,
    students,
    model,
    weight,
    intercept
from {{ ref('fitted_blends') }}
order by semester_index, part, students, model
