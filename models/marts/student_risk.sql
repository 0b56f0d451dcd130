with risks as (
    select
        students.student_id,
        students.semester_index,
        students.semester_number,
        students.major,
        students.school,
        students.is_dropout_by_rule,
        dropout.risk_dropout,
        dropout.risk_two_years,
        dropout.likely_dropout_index,
        coalesce(freshmen.probability, everyone.probability) as risk_next_semester
    from {{ ref('model_inputs') }} as students
    inner join {{ ref('int_as_of') }} as as_of on students.semester_index = as_of.semester_index
    left join {{ ref('int_dropout_risks') }} as dropout
        on
            students.student_id = dropout.student_id
            and students.semester_index = dropout.semester_index
            and dropout.model = 'combined'
    left join {{ ref('scored_freshmen') }} as freshmen
        on
            students.student_id = freshmen.student_id
            and students.semester_index = freshmen.semester_index
    left join {{ ref('scored_next_semester') }} as everyone
        on
            students.student_id = everyone.student_id
            and students.semester_index = everyone.semester_index
),

ranked as (
    select
        *,
        case
            when risk_dropout is not null
                then row_number() over (order by risk_dropout desc nulls last, student_id asc)
        end as risk_rank,
        -- Students with the same risk share a tier: their IDs must not decide who is called.
        rank() over (order by risk_dropout desc nulls last) as shared_rank,
        count(*) over () as students
    from risks
)

select
    ranked.student_id,
    {{ term_name('ranked.semester_index') }} as term,
    ranked.semester_index as term_order,
    ranked.risk_next_semester,
    ranked.risk_dropout,
    ranked.risk_two_years,
    {{ term_name('ranked.likely_dropout_index') }} as likely_dropout_term,
    ranked.likely_dropout_index as likely_dropout_term_order,
    cast(ranked.risk_rank as integer) as risk_rank,
    case
        when ranked.risk_rank is null then null
        when ranked.shared_rank <= round(ranked.students * settings.high_risk_share) then 'high'
        when
            ranked.shared_rank
            <= round(ranked.students * (settings.high_risk_share + settings.medium_risk_share))
            then 'medium'
        else 'low'
    end as risk_tier,
    ranked.is_dropout_by_rule,
    ranked.semester_number,
    ranked.major,
    ranked.school
from ranked
cross join {{ source('loader', 'settings') }} as settings
order by ranked.risk_rank, ranked.student_id
