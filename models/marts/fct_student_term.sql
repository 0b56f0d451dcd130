with published as (
    select
        *,
        row_number() over (
            partition by student_id, term_order order by moment_order desc, revision desc
        ) as recency
    from {{ ref('risk_history') }}
),

risks as (
    select
        student_id,
        term_order,
        risk_dropout,
        risk_two_years,
        risk_tier
    from {{ ref('student_risk') }}
    union all
    select
        published.student_id,
        published.term_order,
        published.risk_dropout,
        published.risk_two_years,
        published.risk_tier
    from published
    inner join {{ ref('int_as_of') }} as as_of on published.term_order < as_of.semester_index
    where published.recency = 1
)

select
    semesters.student_id,
    semesters.term,
    coalesce(semesters.major, 'Not recorded') as major,
    semesters.semester_number,
    semesters.credits_attempted,
    semesters.cumulative_gpa,
    case
        when semesters.dropped_out then 'Dropped out'
        when registrations.degree_index = semesters.term_order then 'Graduated'
        when semesters.left_next_semester is null then 'Not known yet'
        when not semesters.left_next_semester then 'Continued'
        when semesters.dropped_out is null then 'Away, may return'
        else 'Away for one semester'
    end as outcome,
    cast(semesters.dropped_out as integer) as dropped_out,
    risks.risk_dropout,
    risks.risk_two_years,
    upper(left(risks.risk_tier, 1)) || substring(risks.risk_tier, 2) as risk_tier
from {{ ref('student_semesters') }} as semesters
inner join {{ ref('int_registrations') }} as registrations
    on
        semesters.student_id = registrations.student_id
        and semesters.term_order = registrations.semester_index
left join risks
    on semesters.student_id = risks.student_id and semesters.term_order = risks.term_order
order by semesters.student_id, semesters.term_order
