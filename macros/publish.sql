{% macro publish(results) %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set reason = reason_not_to_publish(results) | trim %}
        {% if reason %}
            {{ log('Nothing was published: ' ~ reason, info=true) }}
        {% else %}
            {% set tables = {} %}
            {% for node in graph.nodes.values() if node.access == 'public' %}
                {% do tables.update({node.alias: node.relation_name}) %}
            {% endfor %}
            {% do run_step('publish' if var('publish') else 'preview', {'tables': tables}) %}
        {% endif %}
    {% endif %}
{% endmacro %}


{# Unit tests check the code rather than the records, so a build may leave them out. #}
{% macro reason_not_to_publish(results) %}
    {% set passed = results
        | selectattr('status', 'in', ['success', 'pass', 'warn', 'no-op'])
        | map(attribute='node.unique_id') | list %}
    {% set not_run = graph.nodes.values()
        | selectattr('resource_type', 'in', ['model', 'seed', 'test'])
        | rejectattr('config.materialized', 'equalto', 'ephemeral')
        | rejectattr('unique_id', 'in', passed) | list %}
    {% if flags.WHICH == 'build' and passed | length < results | length %}
        the build failed.
    {% elif flags.WHICH != 'build' or not_run %}
        only a whole `dbt build` publishes.
    {% elif invocation_args_dict.get('empty') %}
        the build was empty.
    {% endif %}
{% endmacro %}
