with known as (
    select
        enrollments.*,
        grading.records_credits_earned,
        enrollments.grades_moment <= as_of.moment
        and not grading.has_placeholder_zeros as has_grades
    from {{ ref('int_scoped_enrollments') }} as enrollments
    inner join {{ ref('int_term_grading') }} as grading on enrollments.term = grading.term
    inner join {{ ref('int_as_of') }} as as_of on enrollments.roster_moment <= as_of.moment
)

select
    student_id,
    is_semester,
    semester_index,
    roster_moment,
    grades_moment,
    {% for column in extra_columns('enrollments') %}
        {{ column }},
    {% endfor %}
    major,
    cip_code,
    school,
    campus,
    credits_attempted,
    case
        when is_semester
            then row_number() over (partition by student_id, is_semester order by semester_index)
    end as semester_number,
    case when has_grades then credits_earned end as credits_earned,
    case when has_grades then standing end as standing,
    case when has_grades then is_deans_list end as is_deans_list,
    -- A 0.0 stands for "no GPA" on pass/fail, study-abroad and unposted records.
    case
        when not has_grades then null
        when term_gpa > 0 then term_gpa
        when credits_earned > 0 or credits_attempted = 0 then null
        when credits_earned = 0 or not records_credits_earned then term_gpa
    end as term_gpa,
    coalesce(
        has_grades and term_gpa = 0 and credits_attempted > 0 and credits_earned = 0, false
    ) as failed_all
from known
