with scored_now as (
    select risks.model
    from {{ ref('int_risks') }} as risks
    where not risks.is_backtested
    group by risks.model
    having count(risks.risk_dropout) = count(*)
),

winners as (
    select
        tests.model,
        row_number() over (order by tests.value desc, tests.model asc) as place
    from {{ ref('measured_performance') }} as tests
    inner join scored_now on tests.model = scored_now.model
    where
        tests.model in ('logistic', 'lowest_gpa_first')
        and tests.population = 'everyone'
        and tests.outcome = 'dropped_out'
        and tests.semester_index is null
        and tests.metric = 'roc_auc_vs_combined'
        and tests.value > 0
        -- With few dropouts, a small lead is luck.
        and (tests.leavers >= 100 or tests.value_lower > 0)
)

select coalesce(max(case when place = 1 then model end), 'combined') as ranked_by
from winners
