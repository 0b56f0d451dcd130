version: 2

sources:
  - name: loader
    description: What the loader writes about this build.
    schema: input
    tables:
      - name: settings
        description: One row, with the checked settings and a fingerprint of each input file.
      - name: protected_attributes
        description: One row per name in the `protected_attributes` setting.
      - name: findings
        description: One row per thing that the loader noticed and dealt with.
      - name: accepted_findings
        description: One row per name in the `accepted_findings` setting.
