{% set horizons = {1: '1_semester', 2: '1_year', 8: '4_years', 12: '6_years'} %}

with statuses as (
    select
        student_id,
        {% for semesters, name in horizons.items() %}
            max(case when semesters_after_entry = {{ semesters }} then status end)
                as status_{{ name }},
            max(case when semesters_after_entry = {{ semesters }} then stem_path end)
                as stem_path_{{ name }},
        {% endfor %}
        bool_or(status = 'excluded') as is_excluded
    from {{ ref('int_cohort_statuses') }}
    group by student_id
)

select
    members.student_id,
    {{ term_name('members.cohort_index') }} as cohort,
    members.cohort_index as cohort_order,
    members.is_followed,
    members.ipeds_step,
    members.attendance,
    members.entry_type,
    members.credential_sought,
    members.major,
    members.is_stem,
    {% for name in horizons.values() %}
        statuses.status_{{ name }},
    {% endfor %}
    statuses.stem_path_1_year,
    statuses.stem_path_4_years,
    statuses.stem_path_6_years,
    case when statuses.is_excluded then exclusions.reason end as exclusion_reason
from {{ ref('int_cohort_members') }} as members
left join statuses on members.student_id = statuses.student_id
left join {{ ref('stg_cohort_exclusions') }} as exclusions
    on members.student_id = exclusions.student_id
order by members.student_id
