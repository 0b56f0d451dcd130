{# Each row once per grouping. `more` adds to the usual groupings: it maps a `group_type` to the
   SQL for its `group_name`. #}
{% macro in_groups(relation, more) %}
    {% set groupings = {
        'overall': "'all students'",
        'entry_type': 'entry_type',
        'major': 'major',
        'stem': "case when is_stem then 'STEM' when not is_stem then 'not STEM' end",
    } %}
    {% for group_type, group_name in dict(groupings, **more).items() %}
        select
            *,
            '{{ group_type }}' as group_type,
            {{ group_name }} as group_name
        from {{ relation }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
{% endmacro %}
