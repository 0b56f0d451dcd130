{# Runs a step of src/retention/steps.py, then shows its message or stops with its error. #}
{% macro run_step(step, request) %}
    {% set message = tojson({'step': step, 'request': request}) %}
    {% set reply = fromjson(adapter.dispatch('call_python', 'retention')(message)) %}
    {% if reply.error %}
        {{ retention.stop(reply.error) }}
    {% else %}
        {{ log(reply.message, info=true) }}
    {% endif %}
{% endmacro %}


{% macro duckdb__call_python(message) %}
    {% set literal = dbt.string_literal(dbt.escape_single_quotes(message)) %}
    {{ return(run_query('select retention_step(' ~ literal ~ ')').rows[0][0]) }}
{% endmacro %}


{% macro retention_spark__call_python(message) %}
    {{ return(adapter.retention_step(message)) }}
{% endmacro %}
