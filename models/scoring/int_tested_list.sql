{{ config(materialized='view') }}

select
    ranks.student_id,
    ranks.semester_index,
    ranks.risk_tier = 'high' as is_flagged,
    ranks.risk_rank,
    ranks.students,
    risks.risk_dropout,
    outcomes.dropped_out,
    outcomes.is_dropout_by_rule
from {{ ref('int_ranks') }} as ranks
inner join {{ ref('int_risks') }} as risks
    on ranks.student_id = risks.student_id and ranks.semester_index = risks.semester_index
inner join {{ ref('int_replayed_outcomes') }} as outcomes
    on ranks.student_id = outcomes.student_id and ranks.semester_index = outcomes.semester_index
where risks.model = 'combined' and outcomes.dropped_out is not null
