{% macro stop(message) %}
    {{ exceptions.raise_compiler_error('\n' ~ message ~ '\n') }}
{% endmacro %}


{# A post-hook for a model with a `problem` column: a failed test could only count the rows. #}
{% macro stop_on_problem(relation) %}
    {% if execute %}
        {% set rows = run_query('select problem from ' ~ relation ~ ' where problem is not null') %}
        {% if rows | length %}
            {{ stop(rows.columns[0].values() | join('\n')) }}
        {% endif %}
    {% endif %}
{% endmacro %}
