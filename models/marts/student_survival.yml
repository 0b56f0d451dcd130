version: 2

models:
  - name: student_survival
    description: One row per student in student_risk, model and semester ahead.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, model, semesters_ahead]}
      - holds_probabilities:
          arguments: {columns: [survival]}
      - never_rises:
          arguments: {value: survival, curve: [student_id, model], time: semesters_ahead}
    columns:
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: model
        data_type: string
        description: "`hazard`, `cox`, `aalen`, or their blend `combined`, which student_risk uses."
      - name: semesters_ahead
        data_type: integer
        description: Calendar semesters from 1 to 8, where 1 is the as-of semester.
      - name: term
        data_type: string
        description: That semester.
      - name: term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: survival
        data_type: double
        description: >
          The chance of no dropout through that semester; a graduate has none. Null beyond the time
          for which similar students have been followed.
