{{ config(post_hook="{{ stop_on_problem(this) }}") }}

with signs as (
    select
        check_name,
        semester_index,
        should_stop,
        issue
    from {{ ref('int_shortfalls') }}
    union all
    select
        'missing_semester' as check_name,
        grading.semester_index + 1 as semester_index,
        true as should_stop,
        'The enrollments file has no student in ' || {{ term_name('grading.semester_index + 1') }}
        || ', and resumes in ' || {{ term_name('grading.next_index') }} || '.' as issue
    from {{ ref('int_term_grading') }} as grading
    inner join {{ ref('int_as_of') }} as as_of on grading.semester_index < as_of.semester_index
    where grading.precedes_gap
    union all
    select
        'changed_ids' as check_name,
        semester_index,
        true as should_stop,
        issue
    from {{ ref('int_id_changes') }}
    union all
    select
        check_name,
        semester_index,
        true as should_stop,
        issue
    from {{ ref('int_gpa_changes') }}
    union all
    -- A count that has always been low may be true, so it is reported and does not stop the build.
    select
        'few_degrees' as check_name,
        null as semester_index,
        false as should_stop,
        cast(count(case when ended_by = 'dropout' then 1 end) as string) || ' of '
        || cast(count(*) as string)
        || ' students who stayed eight or more semesters left with no timely degree.' as issue
    from {{ ref('int_spells') }}
    where duration >= 8 and ended_by != 'cut_off'
    having count(*) >= 50 and 3 * count(case when ended_by = 'dropout' then 1 end) > count(*)
),

findings as (
    select
        signs.check_name,
        signs.semester_index,
        signs.should_stop,
        checks.table_name,
        checks.remedy,
        signs.issue || ' ' || checks.consequence as issue,
        signs.check_name
        || coalesce('_' || replace(lower({{ term_name('signs.semester_index') }}), ' ', '_'), '')
            as finding
    from signs
    inner join {{ ref('extract_checks') }} as checks on signs.check_name = checks.check_name
)

select
    findings.finding,
    findings.table_name,
    findings.issue,
    accepted.finding is not null as is_accepted,
    case
        when accepted.finding is not null then 'Accepted by the accepted_findings setting.'
        when findings.semester_index is null then findings.remedy
        else 'Read as recorded. If it is not a real change: ' || findings.remedy
    end as action,
    case
        when not findings.should_stop or accepted.finding is not null then null
        -- An empty table would otherwise repeat one paragraph for every semester.
        when
            row_number() over (
                partition by findings.check_name, findings.should_stop, accepted.finding
                order by findings.semester_index
            ) > 2
            then 'Likewise ' || findings.finding || '.'
        else
            findings.issue || ' ' || findings.remedy || ' If the records are right, add '
            || findings.finding || ' to the accepted_findings setting.'
    end as problem
from findings
left join {{ source('loader', 'accepted_findings') }} as accepted
    on findings.finding = accepted.finding
order by findings.semester_index, findings.finding
