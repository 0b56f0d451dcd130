version: 2

models:
  - name: model_status
    description: One row per model and purpose, with what it learnt from or why it was not fitted.
    data_tests:
      - has_grain:
          arguments: {columns: [model, purpose]}
    columns:
      - name: model
        data_type: string
        description: "`survival` (Cox and Aalen), `logistic` or `two_stage`."
      - name: purpose
        data_type: string
        description: >
          `scoring` for today's risks, or `testing` for the earlier fit behind model_performance.
      - name: as_of_term
        data_type: string
        description: The semester whose knowledge the fit used.
      - name: is_fitted
        data_type: boolean
        description: Whether there was enough history.
      - name: reason
        data_type: string
        description: If not, what was lacking.
      - name: method
        data_type: string
        description: The algorithm and settings chosen.
      - name: first_training_term
        data_type: string
        description: The first semester that it learnt from.
      - name: last_training_term
        data_type: string
        description: The last semester that it learnt from.
      - name: training_rows
        data_type: integer
        description: Student-semesters that it learnt from.
      - name: training_leavers
        data_type: integer
        description: Those followed by the outcome.
