{{ config(materialized='view') }}

-- Each class takes the fit of its own Fall, and the newest fit also scores its test class.
with classes as (
    select distinct
        fit_index,
        fit_index as class_index
    from {{ ref('int_replay') }}
    union all
    select
        max(fit_index) as fit_index,
        max(fit_index) - 2 as class_index
    from {{ ref('int_replay') }}
)

select
    inputs.*,
    classes.fit_index,
    classes.class_index,
    classes.class_index < classes.fit_index as is_test_class,
    -- A student's Spring needs their Fall.
    falls.scoring_batch as class_batch
from {{ ref('model_inputs') }} as inputs
inner join classes on inputs.semester_index - inputs.semester_index % 2 = classes.class_index
inner join {{ ref('int_batches') }} as falls
    on inputs.student_id = falls.student_id and classes.class_index = falls.semester_index
where inputs.freshman_stage is not null
