with students as (
    select
        moments.student_id,
        moments.semester_index,
        moments.point,
        moments.major,
        moments.credits_attempted,
        least(moments.semester_number, 9) as stage,
        grades.cumulative_gpa,
        admissions.high_school_code as high_school,
        admissions.postal_code,
        admissions.region
    from {{ ref('known_moments') }} as moments
    inner join {{ ref('feat_admissions') }} as admissions {{ on_moment('admissions') }}
    left join {{ ref('feat_grades') }} as grades {{ on_moment('grades') }}
)

select
    student_id,
    semester_index,
    point,
    case
        when cumulative_gpa is not null
            then percent_rank() over (
                partition by semester_index, point, stage, cumulative_gpa is null
                order by cumulative_gpa
            )
    end as gpa_percentile,
    {% for place in ['major', 'high_school', 'postal_code', 'region'] %}
        case
            when {{ place }} is not null
                then
                    count(*) over (partition by semester_index, point, {{ place }})
                    / count(*) over (partition by semester_index, point)
        end as {{ place }}_share,
    {% endfor %}
    credits_attempted - cast(sum(credits_attempted) over classmates as double)
    / count(credits_attempted) over classmates as credits_against_classmates
from students
window classmates as (partition by semester_index, point, stage, major)
