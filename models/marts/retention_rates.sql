{% set groupings = {
    'ipeds': "case when ipeds_step = 'in_cohort' then attendance end",
    'credential_sought': 'credential_sought',
} %}

with grouped as (
    {{ in_groups(ref('student_cohorts'), groupings) }}
),

counts as (
    select
        cohort,
        cohort_order,
        group_type,
        group_name,
        cast(count(*) as integer) as students,
        {% for horizon in ['1_semester', '1_year', '4_years', '6_years'] %}
            {{ count_of('status_' ~ horizon, ['excluded']) }} as excluded_{{ horizon }},
        {% endfor %}
        {{ count_of('status_1_semester', ['enrolled', 'graduated']) }} as retained_1_semester,
        {{ count_of('status_1_year', ['enrolled', 'graduated']) }} as retained_1_year,
        {{ count_leavers('status_1_year', '_1_year') }},
        {{ count_of('status_4_years', ['graduated']) }} as graduated_4_years,
        {{ count_of('status_6_years', ['graduated']) }} as graduated_6_years,
        {{ count_of('status_6_years', ['enrolled']) }} as enrolled_6_years,
        {{ count_leavers('status_6_years', '_6_years') }}
    from grouped
    where is_followed
    group by cohort, cohort_order, group_type, group_name
)

select
    *,
    students - excluded_1_year as adjusted_cohort,
    retained_1_year / nullif(students - excluded_1_year, 0) as retention_rate,
    retained_1_semester / nullif(students - excluded_1_semester, 0) as persistence_rate,
    graduated_4_years / nullif(students - excluded_4_years, 0) as graduation_rate_4_years,
    graduated_6_years / nullif(students - excluded_6_years, 0) as graduation_rate_6_years
from counts
order by cohort_order, group_type, group_name
