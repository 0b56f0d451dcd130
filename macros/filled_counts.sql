{# A count for each column, followed by a comma. NaN and infinity are gaps, as in the models. #}
{% macro filled_counts(relation) -%}
    {% for column in (adapter.get_columns_in_relation(relation) if execute else []) %}
        {% set is_finite = "abs(" ~ column.name ~ ") < cast('infinity' as double)" %}
        {% set is_float = column.dtype | lower in ['double', 'float'] %}
        {% set value = 'case when ' ~ is_finite ~ ' then 1 end' if is_float else column.name %}
        {{ 'count(' ~ value ~ ') as filled_' ~ column.name ~ ',' }}
    {% endfor %}
{%- endmacro %}
