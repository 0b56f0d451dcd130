{# Null, not 0, for a group whose status is not known yet. #}
{% macro count_of(column, statuses) -%}
    cast(sum(cast({{ column }} in ('{{ statuses | join("', '") }}') as integer)) as integer)
{%- endmacro %}


{# Three columns. Without reports from other colleges, a count of 0 transfers would be a claim. #}
{% macro count_leavers(column, suffix='') -%}
    case
        when exists (
            select 1 from {{ ref('int_next_steps') }} as steps
            where steps.destination = 'transferred'
        ) then {{ count_of(column, ['transferred']) }}
    end as transferred{{ suffix }},
    {{ count_of(column, ['returned_later']) }} as returned_later{{ suffix }},
    {{ count_of(column, ['no_enrollment_found']) }} as no_enrollment_found{{ suffix }}
{%- endmacro %}
