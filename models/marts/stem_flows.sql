{% set paths = ['stayed', 'switched_within_stem', 'left_stem', 'left_college', 'major_unknown'] %}

with starters as (
    {% for years, name in {1: '1_year', 4: '4_years', 6: '6_years'}.items() %}
        select
            major,
            {{ years }} as years_after_entry,
            stem_path_{{ name }} as stem_path,
            case when stem_path_{{ name }} is not null then cohort_order end as counted_cohort
        from {{ ref('student_cohorts') }}
        where is_followed and is_stem
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    major as starting_major,
    years_after_entry,
    {{ term_name('min(counted_cohort)') }} as first_cohort,
    {{ term_name('max(counted_cohort)') }} as last_cohort,
    {% for path in paths %}
        {{ count_of('stem_path', [path]) }} as {{ path }},
        {{ count_of('stem_path', [path]) }} / count(stem_path) as {{ path }}_share,
    {% endfor %}
    cast(count(stem_path) as integer) as students
from starters
group by major, years_after_entry
order by starting_major nulls last, years_after_entry
