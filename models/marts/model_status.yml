version: 2

models:
  - name: model_status
    description: One row per model and yearly fit, with what it learnt from or why it was not fitted.
    data_tests:
      - has_grain:
          arguments: {columns: [model, fitted_at]}
    columns:
      - name: model
        data_type: string
        description: "`hazard`, `logistic`, `survival` (Cox and Aalen) or `two_stage`."
      - name: purpose
        data_type: string
        description: >
          `scoring` for today's risks, or `testing` for an earlier fit behind the back-test.
      - name: fitted_at
        data_type: string
        description: The Fall whose knowledge the fit used.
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
