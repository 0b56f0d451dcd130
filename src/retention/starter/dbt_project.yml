name: college
config-version: 2
profile: retention

flags:
  send_anonymous_usage_stats: false
  # A partial build runs only the tests whose inputs it has built.
  indirect_selection: buildable
  # The warehouse uses its own models first, then this project's seeds and features.
  require_ref_searches_node_package_before_root: true

# The college's settings. dbt_packages/retention/dbt_project.yml has the rest, with their defaults.
vars:
  advising_capacity: 0.1
  protected_attributes: [race, sex]
  accepted_findings: []
  extra_features: []

seeds:
  +full_refresh: true

models:
  college:
    extra_features:
      +materialized: table
      +post-hook: "{{ retention.stop_if_file_looks_ahead() }}"
