version: 2

models:
  - name: model_performance
    description: >
      One row per model, population, outcome, test term and metric. Each model was fitted only on
      outcomes known at the test term or before.
    data_tests:
      - has_grain:
          arguments: {columns: [model, population, outcome, test_term, metric]}
      - holds_probabilities:
          arguments: {columns: [value, value_lower, value_upper]}
    columns:
      - name: model
        data_type: string
        description: "`two_stage`, `logistic`, `cox`, `aalen` or `combined`."
      - name: population
        data_type: string
        description: "`everyone`, `fall_freshmen` or `spring_freshmen`."
      - name: outcome
        data_type: string
        description: The column of student_semesters that was predicted.
      - name: test_term
        data_type: string
        description: The semester in which the students were scored.
      - name: test_term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: metric
        data_type: string
        description: >
          `roc_auc`, `pr_auc`, `f1`, `accuracy` or `concordance`. F1 and accuracy flag as many of
          the riskiest students as the model expects to leave.
      - name: value
        data_type: double
        description: The metric. Null with fewer than 10 leavers or stayers.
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
