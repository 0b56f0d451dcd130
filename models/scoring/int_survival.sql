with curves as (
    select
        student_id,
        semester_index,
        model,
        semesters_ahead,
        survival
    from {{ ref('scored_survival') }}
    union all
    select
        student_id,
        semester_index,
        'combined' as model,
        semesters_ahead,
        avg(survival) as survival
    from {{ ref('scored_survival') }}
    group by student_id, semester_index, semesters_ahead
)

select
    curves.student_id,
    curves.semester_index,
    curves.model,
    curves.semesters_ahead,
    case
        when inputs.is_dropout_by_rule and curves.survival is not null then 0
        else curves.survival
    end as survival
from curves
inner join {{ ref('model_inputs') }} as inputs
    on curves.student_id = inputs.student_id and curves.semester_index = inputs.semester_index
