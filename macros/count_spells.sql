{# Counts the spells of each duration and ending in one kind of group. #}
{% macro count_spells(spells, group_type, group_name) -%}
    {# Otherwise the newest graduates would seem to have finished a semester early. #}
    {% set ending = "case when is_registered_after_cut_off then 'cut_off' else ended_by end" %}
    select
        '{{ group_type }}' as group_type,
        {{ group_name }} as group_name,
        duration,
        {{ ending }} as ended_by,
        count(*) as students
    from {{ spells }}
    where ({{ group_name }}) is not null
    group by {{ group_name }}, duration, {{ ending }}
{%- endmacro %}
