{# The feature columns of each file in `extra_features`, once those files are built. #}
{% macro extra_feature_columns() %}
    {% set found = {} %}
    {% for name in var('extra_features') %}
        {% set keys = ['student_id', 'term', 'point', 'semester_index'] %}
        {% do found.update({name: column_names(ref(name)) | reject('in', keys) | list}) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# Stops on a listed file that is out of place, or whose columns cannot be used. #}
{% macro check_extra_feature_files() %}
    {% set problems = [] %}
    {% set taken = column_names(ref('features')) + [
        'freshman_stage', 'left_next_semester', 'dropped_out', 'dropped_out_within_two_years',
        'semesters_to_dropout', 'semesters_to_degree', 'semesters_followed', 'is_dropout_by_rule',
        'risk', 'fall_error', 'probability', 'fit_index', 'is_test_class', 'is_sampled',
        'scoring_batch', 'class_index', 'class_batch', 'fit_batch'
    ] %}
    {% for name, columns in extra_feature_columns().items() if execute %}
        {% if graph.nodes['model.' ~ project_name ~ '.' ~ name].fqn[1] != 'extra_features' %}
            {% do problems.append('Move ' ~ name ~ '.sql into models/extra_features/.') %}
        {% endif %}
        {# A compile before the first build finds no columns at all. #}
        {% set present = column_names(ref(name)) %}
        {% for key in ['student_id', 'term', 'point'] if present and key not in present %}
            {% do problems.append(name ~ '.sql has no column ' ~ key ~ '. Select student_id, term '
                ~ 'and point from a known_ view.') %}
        {% endfor %}
        {% if present and not columns %}
            {% do problems.append(name ~ '.sql has no column but its keys. Add a feature.') %}
        {% endif %}
        {% for column in columns %}
            {% if not modules.re.fullmatch('[a-z][a-z0-9_]*', column) %}
                {% do problems.append(name ~ '.sql has a column named ' ~ column ~ '. Name it with '
                    ~ 'lower-case letters, digits and underscores.') %}
            {% elif column in taken %}
                {% do problems.append(name ~ '.sql has a column named ' ~ column ~ ', and that '
                    ~ 'name is in use. Rename it.') %}
            {% endif %}
            {% do taken.append(column) %}
        {% endfor %}
    {% endfor %}
    {% if problems %}
        {{ stop(problems | join('\n')) }}
    {% endif %}
{% endmacro %}


{# The post-hook of every file in models/extra_features/. It may run in a college's own project,
   where this package's macros need their prefix. #}
{% macro stop_if_file_looks_ahead() %}
    {% if execute and this.name in var('extra_features') %}
        {% set readable = {} %}
        {% for parent in model.depends_on.nodes | select('in', graph.nodes) %}
            {% set node = graph.nodes[parent] %}
            {% if node.resource_type == 'seed' %}
                {% do readable.update({node.alias: false}) %}
            {% elif node.fqn[1] == 'known' or node.name in ['features'] + var('extra_features') %}
                {% do readable.update({node.alias: true}) %}
            {% endif %}
        {% endfor %}
        {% set request = {'name': this.name, 'sql': sql, 'readable': readable} %}
        {% do retention.run_step('check_feature', request) %}
    {% endif %}
{% endmacro %}
