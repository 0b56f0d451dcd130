{% macro load_records() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set settings = {} %}
        {% for name in [
            'as_of_term', 'as_of_point', 'publish', 'zero_gpa_is_dropout', 'protected_attributes',
            'accepted_findings', 'training_years', 'backtest_semesters', 'advising_capacity',
            'extra_features', 'ignored_features', 'run_studies', 'study_training_classes',
            'demo_students', 'demo_seed', 'split_advisor_list_by', 'full_time_credits',
            'sample_size'
        ] %}
            {% do settings.update({name: var(name, none)}) %}
        {% endfor %}
        {% do run_step('load', {
            'project': invocation_args_dict.project_dir | string,
            'settings': settings,
            'is_full_refresh': invocation_args_dict.get('full_refresh', false),
            'given': invocation_args_dict.get('vars', {}) | list,
        }) %}
    {% endif %}
{% endmacro %}
