with unlisted_grades as (
    select
        courses.grade,
        count(*) as row_count
    from {{ ref('stg_courses') }} as courses
    inner join {{ ref('int_as_of') }} as as_of on courses.grades_moment <= as_of.moment
    where courses.grade is not null and courses.result is null
    group by courses.grade
),

doubtful_grades as (
    select grading.*
    from {{ ref('int_term_grading') }} as grading
    inner join {{ ref('int_as_of') }} as as_of on grading.semester_index < as_of.semester_index
    where
        grading.has_placeholder_zeros
        or (
            grading.is_semester
            and not grading.has_posted_grades
            and grading.semester_index > as_of.first_graded_index
        )
)

select
    'enrollments' as table_name,
    cast(null as bigint) as row_count,
    'The records run on to ' || {{ term_name('unused_roster_index') }}
    || ', whose grades are not all posted.' as issue,
    'Not used, since registration may be open. Once it closes, set as_of_term to score it.'
        as action
from {{ ref('int_as_of') }}
where unused_roster_index is not null
union all
select
    'enrollments' as table_name,
    without_results as row_count,
    'Unusually many students have no grades, or a GPA of 0.0, in ' || term || '.' as issue,
    case
        when has_placeholder_zeros then 'The term is treated as not graded.'
        else 'Read as recorded. If its grades were not all posted, export it again.'
    end as action
from doubtful_grades
union all
select
    'courses' as table_name,
    row_count,
    'The grade ' || grade || ' is not in seeds/college/grade_points.csv.' as issue,
    'Not counted in course features. Add it to the seed.' as action
from unlisted_grades
union all
select
    'student_risk' as table_name,
    count(*) as row_count,
    'For some students, too few at the same stage have been followed for two years.' as issue,
    'Their risk_two_years and likely_dropout_term are null.' as action
from {{ ref('student_risk') }}
where risk_dropout is not null and risk_two_years is null
having count(*) > 0
union all
select
    'student_risk' as table_name,
    count(*) as row_count,
    'Some students have studied longer than any whose outcome the models have seen.' as issue,
    'They are scored like the most advanced that were seen, so trust their risks less.' as action
from {{ ref('student_risk') }}
where
    risk_dropout is not null
    and semester_number > (
        select max(seen.semester_number)
        from {{ ref('int_sampled_inputs') }} as seen
        inner join {{ ref('int_replay') }} as replay on seen.semester_index + 2 <= replay.fit_index
        where replay.is_reported and not replay.is_backtested
    )
having count(*) >= 20
union all
select
    'student_risk' as table_name,
    row_count,
    issue,
    action
from {{ ref('int_drift_findings') }}
union all
select
    'student_risk' as table_name,
    null as row_count,
    'In the back-test, ' || ranked_by || ' did better than the combined model.' as issue,
    'It sets risk_rank, risk_tier and the reasons. The probabilities are the combined ones.'
        as action
from {{ ref('int_ranking_method') }}
where ranked_by != 'combined'
