version: 2

models:
  - name: survival_coefficients
    description: >
      One row per model, landmark, feature and level, and for Aalen per semester ahead. Estimates
      are associations per unit of the feature, not causes.
    data_tests:
      - has_grain:
          arguments: {columns: [model, landmark, feature, level, semesters_ahead]}
    columns:
      - name: model
        data_type: string
        description: "`cox` or `aalen`."
      - name: landmark
        data_type: integer
        description: The semester number at which features were frozen.
      - name: is_pooled
        data_type: boolean
        description: Whether the landmark also takes in all later semester numbers.
      - name: feature
        data_type: string
        description: >
          A feature in the feature_labels seed, or Aalen's `baseline` for an average student.
      - name: level
        data_type: string
        description: >
          A category's value, `(other)` for its rare values, or `(missing)` for a gap in a number.
      - name: reference_level
        data_type: string
        description: The commonest value, with which a category's level is compared.
      - name: label
        data_type: string
        description: The feature in plain words.
      - name: semesters_ahead
        data_type: integer
        description: For Aalen, the calendar semesters over which the estimate has accumulated.
      - name: estimate
        data_type: double
        description: For Cox, the log hazard ratio. For Aalen, the added cumulative hazard.
      - name: standard_error
        data_type: double
        description: >
          Its standard error, clustered by student in the pooled landmark. For Aalen it is null, as
          are z, p and the interval, while the feature's group has fewer than 10 dropouts.
      - name: z
        data_type: double
        description: The estimate over its standard error.
      - name: p
        data_type: double
        description: Two-sided p-value.
      - name: estimate_lower
        data_type: double
        description: Lower end of the estimate's 95% interval.
      - name: estimate_upper
        data_type: double
        description: Upper end of the estimate's 95% interval.
      - name: hazard_ratio
        data_type: double
        description: For Cox, the exponential of the estimate.
