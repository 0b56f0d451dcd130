with steps as (
    select
        *,
        lag(survival, 1, 1) over (
            partition by student_id, semester_index, model order by semesters_ahead
        ) - survival as chance_of_dropout
    from {{ ref('int_survival') }}
),

ranked as (
    select
        *,
        row_number() over (
            partition by student_id, semester_index, model
            order by chance_of_dropout desc nulls last, semesters_ahead asc
        ) as likelihood_rank
    from steps
),

risks as (
    select
        student_id,
        semester_index,
        model,
        1 - max(case when semesters_ahead = 1 then survival end) as risk_dropout,
        1 - max(case when semesters_ahead = 4 then survival end) as risk_two_years,
        max(case when likelihood_rank = 1 then semesters_ahead end) as likeliest_ahead
    from ranked
    group by student_id, semester_index, model
)

select
    student_id,
    semester_index,
    model,
    risk_dropout,
    risk_two_years,
    -- A curve shorter than two years would make an early term look likeliest.
    case
        when risk_two_years is not null then semester_index + likeliest_ahead - 1
    end as likely_dropout_index
from risks
