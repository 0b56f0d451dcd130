{# Each row once for every group that it is in. `groupings` maps a `group_type` to the SQL for its
   `group_name`, and `by_program` adds the groups by entry type, major and STEM. #}
{% macro in_groups(relation, groupings, by_program=true) -%}
    {% set programs = {
        'entry_type': 'entry_type',
        'major': 'major',
        'stem': "case when is_stem then 'STEM' when not is_stem then 'not STEM' end",
    } if by_program else {} %}
    select
        *,
        'overall' as group_type,
        'all students' as group_name
    from {{ relation }}
    {% for group_type, group_name in dict(programs, **groupings).items() %}
        union all
        select
            *,
            '{{ group_type }}' as group_type,
            {{ group_name }} as group_name
        from {{ relation }}
        where ({{ group_name }}) is not null
    {% endfor %}
{%- endmacro %}
