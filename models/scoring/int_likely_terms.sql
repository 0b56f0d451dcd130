with steps as (
    select
        *,
        lag(survival, 1, 1) over (partition by student_id order by semesters_ahead) - survival
            as chance_of_dropout
    from {{ ref('student_survival') }}
    where model = 'combined' and survival is not null
),

ranked as (
    select
        *,
        row_number() over (
            partition by student_id order by chance_of_dropout desc, semesters_ahead asc
        ) as likelihood_rank,
        count(*) over (partition by student_id) as semesters_known
    from steps
)

select
    student_id,
    term_order as likely_dropout_index
from ranked
-- A curve shorter than two years would make an early term look likeliest.
where likelihood_rank = 1 and semesters_known >= 4
