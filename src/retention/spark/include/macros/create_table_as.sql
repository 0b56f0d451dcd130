{# The adapter writes a Python model's table. dbt-spark's own ending would write Delta. #}
{% macro retention_spark__create_table_as(temporary, relation, compiled_code, language='sql') -%}
    {%- if language == 'python' -%}
        {{ compiled_code }}
    {%- else -%}
        {{ spark__create_table_as(temporary, relation, compiled_code) }}
    {%- endif -%}
{%- endmacro %}
