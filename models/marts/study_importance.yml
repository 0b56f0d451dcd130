version: 2

models:
  - name: study_importance
    description: >
      One row per experiment, method and predictor of Lauría's study. Empty unless `run_studies` is
      true.
    data_tests:
      - has_grain:
          arguments: {columns: [experiment, method, feature]}
    columns:
      - name: experiment
        data_type: string
        description: As in study_results.
      - name: method
        data_type: string
        description: The classifier.
      - name: feature
        data_type: string
        description: The predictor. The error measure is `fall_error`.
      - name: importance
        data_type: double
        description: The ROC AUC lost on the test class when the predictor is shuffled.
      - name: importance_rank
        data_type: integer
        description: From 1 for the most important.
