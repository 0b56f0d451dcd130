{# dbt-spark's version ignores the order. Spark 4 has the standard function. #}
{% macro retention_spark__listagg(measure, delimiter_text, order_by_clause, limit_num) -%}
    {{ default__listagg(measure, delimiter_text, order_by_clause, limit_num) }}
{%- endmacro %}
