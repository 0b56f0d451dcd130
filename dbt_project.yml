name: retention
config-version: 2
require-dbt-version: [">=1.11.0", "<1.12.0"]
profile: retention

model-paths: [models, python_models]
test-paths: [tests/data]
clean-targets: [target]

flags:
  send_anonymous_usage_stats: false
  # A partial build runs only the tests whose inputs it has built.
  indirect_selection: buildable

# docs/running.md explains each setting.
vars:
  as_of_term: null
  as_of_point: null
  publish: true
  zero_gpa_is_dropout: true
  full_time_credits: 12
  protected_attributes: [race, sex]
  accepted_findings: []
  training_years: 10
  sample_size: 15000
  backtest_semesters: 6
  advising_capacity: 0.1
  split_advisor_list_by: null
  extra_features: []
  ignored_features: []
  run_studies: false
  study_training_classes: 2
  demo_students: 12000
  demo_seed: 1

on-run-start: "{{ load_records() }}"
on-run-end: "{{ publish(results) }}"

seeds:
  # So that a seed may gain a column.
  +full_refresh: true

unit_tests:
  # Their fixtures are written for DuckDB.
  +enabled: "{{ (target.type == 'duckdb') | as_bool }}"

models:
  retention:
    +materialized: table
    staging:
      +materialized: view
    known:
      +materialized: view
    extra_features:
      +post-hook: "{{ stop_if_file_looks_ahead() }}"
    history:
      +materialized: view
    studies:
      +materialized: view
    marts:
      +access: public
      +contract:
        enforced: true
