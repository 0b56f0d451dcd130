version: 2

models:
  - name: backtest_scores
    description: >
      One row per student and back-tested semester, with the risks that a build as at that moment
      would have published. A semester with too little history before it has no rows.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, term]}
      - holds_probabilities:
          arguments: {columns: [risk_next_semester, risk_dropout, risk_two_years]}
    columns:
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: term
        data_type: string
        description: The back-tested semester.
      - name: term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: point
        data_type: string
        description: >
          `census` or `grades`, the same as the build's.
      - name: risk_next_semester
        data_type: double
        description: Probability of `left_next_semester`.
      - name: risk_dropout
        data_type: double
        description: Probability of `dropped_out`.
      - name: risk_two_years
        data_type: double
        description: Probability of `dropped_out_within_two_years`.
      - name: is_dropout_by_rule
        data_type: boolean
        description: At the grades point, failed all of the semester.
