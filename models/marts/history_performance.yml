version: 2

models:
  - name: history_performance
    description: >
      One row per point, population, outcome, term and metric: how the risks first published for
      that moment really did. Students flagged by rule are left out.
    data_tests:
      - has_grain:
          arguments: {columns: [point, population, outcome, term, metric]}
    columns:
      - name: point
        data_type: string
        description: >
          `census` or `grades`.
      - name: population
        data_type: string
        description: As in model_performance.
      - name: outcome
        data_type: string
        description: As in model_performance.
      - name: term
        data_type: string
        description: The as-of semester of the publication, or `all`.
      - name: term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: metric
        data_type: string
        description: As in model_performance.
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
        description: Students whose outcome is known.
      - name: leavers
        data_type: integer
        description: Those to whom it happened.
