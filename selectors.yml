selectors:
  - name: records
    description: >
      What a plain `dbt build` runs. The warehouse's unit tests check its code and not the records, so
      they wait for `dbt test --select test_type:unit`. Those of a college's own features always run.
    default: true
    definition:
      union:
        - fqn: "*"
        - source: "*"
        - exclude:
            - intersection:
                - test_type: unit
                - package: retention
                - exclude:
                    - path: models/extra_features
