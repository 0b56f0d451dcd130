{# The `x_` columns that the college's file for this input table has. #}
{% macro extra_columns(table) %}
    {% set names = column_names(api.Relation.create(schema='input', identifier=table)) %}
    {% set extras = [] %}
    {% for name in names if name.startswith('x_') %}
        {% do extras.append(name) %}
    {% endfor %}
    {{ return(extras) }}
{% endmacro %}


{# The columns behind the `protected_attributes` setting, as the loader worked them out. #}
{% macro protected_columns() %}
    {% set relation = api.Relation.create(schema='input', identifier='protected_columns') %}
    {% set rows = run_query('select name from ' ~ relation) if column_names(relation) else [] %}
    {{ return(rows | map('first') | list) }}
{% endmacro %}


{# These columns and the table's `x_` ones, each followed by a comma. A protected one is null, and
   the others are null until `is_known`. An `x_census_` column is known with its row. #}
{% macro known_columns(table, columns, is_known='true') -%}
    {% set protected = protected_columns() %}
    {% for column in columns + extra_columns(table) %}
        {% set condition = 'true' if column.startswith('x_census_') else is_known %}
        {% set condition = 'false' if column in protected else condition %}
        {{ 'case when ' ~ condition ~ ' then ' ~ table ~ '.' ~ column ~ ' end as ' ~ column ~ ',' }}
    {% endfor %}
{%- endmacro %}


{% macro column_names(relation) %}
    {% set columns = adapter.get_columns_in_relation(relation) if execute else [] %}
    {{ return(columns | map(attribute='name') | list) }}
{% endmacro %}
