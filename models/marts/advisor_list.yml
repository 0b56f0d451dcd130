version: 2

models:
  - name: advisor_list
    description: >
      One row per student in the high tier. advisor_list.xlsx has the same rows. The dropout risks
      are null for a student who failed all of the semester.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id]}
    columns:
      - name: risk_rank
        data_type: integer
        description: As in student_risk.
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: school
        data_type: string
        description: As in student_risk.
      - name: major
        data_type: string
        description: As in student_risk.
      - name: risk_next_semester
        data_type: double
        description: As in student_risk.
      - name: risk_dropout
        data_type: double
        description: As in student_risk.
      - name: risk_two_years
        data_type: double
        description: As in student_risk.
      - name: likely_dropout_term
        data_type: string
        description: As in student_risk.
      - name: since_last_list
        data_type: string
        description: >
          Whether the student was in the high tier at the last moment published before. Null if
          there was none.
      - name: last_rank
        data_type: integer
        description: The student's rank then.
      - name: two_year_risk_change
        data_type: double
        description: >
          The change in `risk_two_years` since then. Unlike the other risks, it does not swing with
          the season.
      - name: reason_1
        data_type: string
        description: The main reason that raises the risk.
      - name: reason_2
        data_type: string
        description: The second reason that raises the risk.
      - name: reason_3
        data_type: string
        description: The third reason that raises the risk.
      - name: next_step
        data_type: string
        description: The next_steps seed's suggestion for the main reason.
