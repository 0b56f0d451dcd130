{% set groupings = {
    'overall': "'all students'",
    'entry_type': 'entry_type',
    'major': 'major',
    'stem': "case when is_stem then 'STEM' when not is_stem then 'not STEM' end",
    'cohort': 'cohort',
} %}

with grouped as (
    {% for group_type, group_name in groupings.items() %}
        select
            '{{ group_type }}' as group_type,
            {{ group_name }} as group_name,
            duration,
            -- Otherwise the newest graduates would seem to have finished a semester early.
            case when is_registered_after_cut_off then 'cut_off' else ended_by end as ended_by
        from {{ ref('student_spells') }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    group_type,
    group_name,
    duration,
    ended_by,
    count(*) as students
from grouped
where group_name is not null
group by group_type, group_name, duration, ended_by
