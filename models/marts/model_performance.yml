version: 2

models:
  - name: model_performance
    description: >
      One row per model, population, outcome, test term and metric. Each model was fitted only on
      outcomes known at the test term or before. A test needs 10 leavers and 10 stayers, and a score
      for every student whom the combined model scored.
    data_tests:
      - has_grain:
          arguments: {columns: [model, population, outcome, test_term, metric]}
      - holds_probabilities:
          arguments: {columns: [value, value_lower, value_upper]}
          config: {where: "metric not like 'roc_auc_vs%'"}
    columns:
      - name: model
        data_type: string
        description: >
          `combined`; its parts `hazard`, `logistic`, `two_stage`, `cox` and `aalen`; or
          `lowest_gpa_first`.
      - name: population
        data_type: string
        description: >
          `everyone`, `fall_freshmen` or `spring_freshmen`, among at most `sample_size` students of
          each semester.
      - name: outcome
        data_type: string
        description: The column of student_semesters that was predicted.
      - name: test_term
        data_type: string
        description: The semester in which the students were scored, or `all` for the whole back-test.
      - name: test_term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: metric
        data_type: string
        description: >
          `roc_auc`, `roc_auc_vs_combined`, `pr_auc`, `found_in_top_1`, `_5`, `_10` and `_20`,
          `concordance`, `brier`, `calibration_gap`, `expected_rate`, `f1` or `accuracy`.
          docs/accuracy.md defines them.
      - name: value
        data_type: double
        description: The metric.
      - name: value_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: value_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: students
        data_type: integer
        description: Students tested.
      - name: leavers
        data_type: integer
        description: Those to whom the outcome happened.
