{# Counts the spells of each group, duration, ending and destination. #}
{% macro count_spells(grouped_spells) -%}
    {# Otherwise the newest graduates would seem to have finished a semester early. #}
    {% set ending = "case when is_registered_after_cut_off then 'cut_off' else ended_by end" %}
    select
        group_type,
        group_name,
        duration,
        {{ ending }} as ended_by,
        destination,
        count(*) as students
    from {{ grouped_spells }}
    group by group_type, group_name, duration, {{ ending }}, destination
{%- endmacro %}
