select
    students.student_id,
    students.term,
    students.semester_index as term_order,
    risks.risk_next_semester,
    risks.risk_dropout,
    risks.risk_two_years,
    -- With under six years of follow-up, a stage has this chance only if little is left undecided.
    -- By stage, or only the surest students would have a value, and its average would mislead.
    case
        when
            not students.is_dropout_by_rule
            and avg(cast(scores.undecided as decimal(10, 9))) over (
                partition by students.semester_number
            ) <= 0.1
            then scores.graduating
    end as chance_of_graduating,
    {{ term_name('likely.likely_dropout_index') }} as likely_dropout_term,
    likely.likely_dropout_index as likely_dropout_term_order,
    ranks.risk_rank,
    ranks.risk_tier,
    ranks.ranked_by,
    students.is_dropout_by_rule,
    students.semester_number,
    students.major,
    students.school
from {{ ref('model_inputs') }} as students
inner join {{ ref('int_as_of') }} as as_of on students.semester_index = as_of.semester_index
left join {{ ref('int_risks') }} as risks
    on
        students.student_id = risks.student_id
        and students.semester_index = risks.semester_index
        and risks.model = 'combined'
left join {{ ref('scored_blends') }} as scores
    on students.student_id = scores.student_id and students.semester_index = scores.semester_index
left join {{ ref('int_ranks') }} as ranks
    on students.student_id = ranks.student_id and students.semester_index = ranks.semester_index
left join {{ ref('int_likely_terms') }} as likely on students.student_id = likely.student_id
order by ranks.risk_rank nulls last, students.student_id
