version: 2

models:
  - name: risk_history
    description: >
      One row per student, moment and revision, with the scores as they were published. A build adds
      a revision only if its scores differ from that moment's last.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, moment_order, revision]}
    columns:
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: term
        data_type: string
        description: The as-of semester.
      - name: term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: point
        data_type: string
        description: >
          `census` or `grades`.
      - name: moment_order
        data_type: integer
        description: Sorts moments, by term and then point.
      - name: revision
        data_type: integer
        description: From 1 for the first scores of the moment.
      - name: published_at
        data_type: string
        description: When that revision's build started, in ISO 8601.
      - name: risk_next_semester
        data_type: double
        description: As in student_risk.
      - name: risk_dropout
        data_type: double
        description: As in student_risk.
      - name: risk_two_years
        data_type: double
        description: As in student_risk.
      - name: chance_of_graduating
        data_type: double
        description: As in student_risk.
      - name: likely_dropout_term
        data_type: string
        description: As in student_risk.
      - name: risk_tier
        data_type: string
        description: As in student_risk.
      - name: ranked_by
        data_type: string
        description: As in student_risk.
      - name: is_dropout_by_rule
        data_type: boolean
        description: As in student_risk.
      - name: risk_rank
        data_type: integer
        description: As in student_risk.
      - name: is_new
        data_type: boolean
        description: Whether this publication added the row.
