with students as (
    select inputs.*
    from {{ ref('model_inputs') }} as inputs
    inner join {{ ref('int_ranks') }} as ranks
        on inputs.student_id = ranks.student_id and inputs.semester_index = ranks.semester_index
    where
        not ranks.is_backtested
        and (inputs.is_dropout_by_rule or ranks.ranked_by = 'lowest_gpa_first')
),

reasons as (
    select
        student_id,
        topic,
        feature,
        value,
        contribution,
        sentence
    from {{ ref('explained_risks') }}
    union all
    -- A rule or a list by GPA has one reason, and no contributions.
    select
        student_id,
        'grades' as topic,
        case when is_dropout_by_rule then 'last_gpa' else 'cumulative_gpa' end as feature,
        cast(round(case when is_dropout_by_rule then last_gpa else cumulative_gpa end, 2) as string)
            as value,
        null as contribution,
        case
            when is_dropout_by_rule then 'Earned no credits this semester, with a GPA of 0.0'
            when cumulative_gpa is null then 'Cumulative GPA: not on record'
            else 'Cumulative GPA is ' || cast(round(cumulative_gpa, 2) as string)
        end as sentence
    from students
)

select
    reasons.student_id,
    {{ term_name('as_of.semester_index') }} as term,
    cast(row_number() over (
        partition by reasons.student_id
        order by reasons.contribution < 0, abs(reasons.contribution) desc, reasons.topic asc
    ) as integer) as reason_rank,
    reasons.topic,
    reasons.feature,
    reasons.value,
    reasons.contribution,
    case when reasons.contribution > 0 then 'raises' when reasons.contribution < 0 then 'lowers' end
        as effect,
    reasons.sentence
from reasons
cross join {{ ref('int_as_of') }} as as_of
order by reasons.student_id, reason_rank
