{# The feature columns of each file in `extra_features`, once those files are built. #}
{% macro extra_feature_columns() %}
    {% set found = {} %}
    {% for name in var('extra_features') %}
        {% set keys = ['student_id', 'term', 'point', 'semester_index'] %}
        {% do found.update({name: column_names(ref(name)) | reject('in', keys) | list}) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# Stops on a file that reads more than its moment could know, or whose columns cannot be used. #}
{% macro check_extra_feature_files() %}
    {% set problems = [] %}
    {% set taken = column_names(ref('features')) + [
        'freshman_stage', 'left_next_semester', 'dropped_out', 'dropped_out_within_two_years',
        'semesters_to_dropout', 'semesters_to_degree', 'semesters_followed', 'is_dropout_by_rule',
        'risk', 'fall_error', 'probability', 'fit_index', 'is_test_class'
    ] %}
    {% for name, columns in extra_feature_columns().items() if execute %}
        {% for read in unsafe_reads('model.' ~ project_name ~ '.' ~ name) | unique %}
            {% do problems.append(name ~ '.sql reads ' ~ read ~ ', which can hold the future or a '
                ~ 'protected attribute. Read the known_ views, `features` or a seed instead.') %}
        {% endfor %}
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


{# What a model reads that is not safe, following it through the analyst's other files. #}
{% macro unsafe_reads(node_id) %}
    {% set unsafe = [] %}
    {% for parent_id in graph.nodes[node_id].depends_on.nodes %}
        {% set parent = graph.nodes.get(parent_id) or graph.sources[parent_id] %}
        {% set folder = parent.fqn[1] if parent.resource_type == 'model' %}
        {% if folder == 'extra_features' %}
            {% do unsafe.extend(unsafe_reads(parent_id)) %}
        {% elif not (folder == 'known' or parent.name == 'features' or parent.resource_type == 'seed') %}
            {% do unsafe.append(parent.name) %}
        {% endif %}
    {% endfor %}
    {{ return(unsafe) }}
{% endmacro %}
