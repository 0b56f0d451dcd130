{# `Fall 2019` for semester 4038 and `Spring 2020` for 4039. #}
{% macro term_name(semester_index) -%}
    (
        case when ({{ semester_index }}) % 2 = 0 then 'Fall ' else 'Spring ' end
        || cast(cast(floor(({{ semester_index }} + 1) / 2) as integer) as string)
    )
{%- endmacro %}
