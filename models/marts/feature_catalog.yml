version: 2

models:
  - name: feature_catalog
    description: One row per feature, built in or extra.
    data_tests:
      - has_grain:
          arguments: {columns: [feature]}
    columns:
      - name: feature
        data_type: string
        description: The column's name.
      - name: label
        data_type: string
        description: The feature in plain words.
      - name: topic
        data_type: string
        description: The features of one topic make one reason.
      - name: kind
        data_type: string
        description: >
          `number` or `category`. Flags are numbers.
      - name: feature_file
        data_type: string
        description: For an extra feature, the file that defines it.
      - name: status
        data_type: string
        description: >
          `offered to the models`, `ignored`, or `protected or not recorded`.
      - name: share_filled
        data_type: double
        description: The share of current students who have a value.
      - name: times_a_reason
        data_type: integer
        description: Its rows in risk_reasons.
