with semesters as (
    select
        registrations.student_id,
        registrations.semester_index,
        registrations.degree_index,
        outcomes.dropped_out,
        min(case when outcomes.dropped_out then registrations.semester_index end) over (
            partition by registrations.student_id
        ) as first_dropout_index
    from {{ ref('int_registrations') }} as registrations
    inner join {{ ref('int_outcomes') }} as outcomes
        on
            registrations.student_id = outcomes.student_id
            and registrations.semester_index = outcomes.semester_index
    where registrations.cohort_index is not null
)

select
    student_id,
    count(dropped_out) as duration,
    max(case when dropped_out is not null then semester_index end) as last_semester_index,
    case
        when bool_or(dropped_out) then 'dropout'
        when max(degree_index) is not null then 'graduation'
        else 'cut_off'
    end as ended_by,
    bool_or(dropped_out is null) as is_registered_after_cut_off
from semesters
where first_dropout_index is null or semester_index <= first_dropout_index
group by student_id
having count(dropped_out) > 0
