version: 2

models:
  - name: study_coefficients
    description: >
      One row per variant and term of Chen's Cox model on the first two semesters. Empty unless
      `run_studies` is true.
    data_tests:
      - has_grain:
          arguments: {columns: [uses_future_information, feature, level]}
    columns:
      - name: uses_future_information
        data_type: boolean
        description: True for Chen's set-up as published, which no college could use to predict.
      - name: feature
        data_type: string
        description: The predictor. `gpa_1` and `gpa_2` are the first two GPAs.
      - name: level
        data_type: string
        description: A category's value, or `(missing)` for a number's gaps.
      - name: reference_level
        data_type: string
        description: The value that the level is compared with.
      - name: estimate
        data_type: double
        description: The log hazard ratio for one unit.
      - name: hazard_ratio
        data_type: double
        description: Its exponential.
      - name: standard_error
        data_type: double
        description: The estimate's standard error.
      - name: z
        data_type: double
        description: The estimate over its standard error.
      - name: p
        data_type: double
        description: The two-sided p-value.
      - name: estimate_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: estimate_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: proportional_hazards_p
        data_type: double
        description: A small value says that this term's effect changes over the semesters.
      - name: model_proportional_hazards_p
        data_type: double
        description: The same test for all terms together.
      - name: reason
        data_type: string
        description: Why there is no model.
      - name: paper_estimate
        data_type: double
        description: The coefficient in the paper's Table 9.
