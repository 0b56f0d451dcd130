with ranked as (
    select
        risks.student_id,
        risks.semester_index,
        risks.is_backtested,
        risks.is_dropout_by_rule,
        risks.risk_dropout as ranking_score,
        ranking.ranked_by,
        row_number() over (
            partition by risks.semester_index order by risks.risk_dropout desc, risks.student_id asc
        ) as risk_rank,
        -- Students with the same risk share a tier, that of their middle rank: their IDs must not
        -- decide who is called.
        rank() over (partition by risks.semester_index order by risks.risk_dropout desc)
        + floor((count(*) over (partition by risks.semester_index, risks.risk_dropout) - 1) / 2)
            as shared_rank,
        count(*) over (partition by risks.semester_index) as students
    from {{ ref('int_risks') }} as risks
    inner join {{ ref('int_ranking_method') }} as ranking on risks.model = ranking.ranked_by
    where risks.risk_dropout is not null
),

sized as (
    select
        ranked.*,
        case
            when settings.advising_capacity >= 1 then settings.advising_capacity
            else round(settings.advising_capacity * ranked.students)
        end as capacity
    from ranked
    cross join {{ source('loader', 'settings') }} as settings
)

select
    student_id,
    semester_index,
    is_backtested,
    is_dropout_by_rule,
    ranked_by,
    ranking_score,
    students,
    cast(capacity as integer) as capacity,
    cast(risk_rank as integer) as risk_rank,
    case
        when shared_rank <= capacity then 'high'
        when shared_rank <= 3 * capacity then 'medium'
        else 'low'
    end as risk_tier
from sized
