version: 2

sources:
  - name: loader
    description: What the loader writes about this build.
    schema: input
    tables:
      - name: settings
        description: One row, with the checked settings and a fingerprint of each input file.
      - name: protected_columns
        description: One row per input column that the `protected_attributes` setting covers.
      - name: ignored_features
        description: One row per name in the `ignored_features` setting.
      - name: findings
        description: One row per thing that the loader noticed and dealt with.
      - name: accepted_findings
        description: One row per name in the `accepted_findings` setting.
      - name: history
        description: One row per student, moment and revision that earlier builds published.
      - name: publication
        description: One row, with the moment that is published now and when this build started.
