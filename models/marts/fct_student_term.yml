version: 2

models:
  - name: fct_student_term
    description: >
      One row per student and registered semester: the fact table of the star schema.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, term]}
    columns:
      - name: student_id
        data_type: string
        description: Joins to dim_student.
      - name: term
        data_type: string
        description: Joins to dim_term.
      - name: major
        data_type: string
        description: Joins to dim_major.
      - name: semester_number
        data_type: integer
        description: The student's registered semesters so far, from 1.
      - name: credits_attempted
        data_type: double
        description: Credits registered for.
      - name: cumulative_gpa
        data_type: double
        description: As known at the semester's census.
      - name: outcome
        data_type: string
        description: >
          `Continued`, `Graduated`, `Dropped out`, `Away for one semester`, `Away, may return` or
          `Not known yet`.
      - name: dropped_out
        data_type: integer
        description: 1 or 0, so that its average is a rate. Null until it is known.
      - name: risk_dropout
        data_type: double
        description: As last published for the semester. Null if it never was.
      - name: risk_two_years
        data_type: double
        description: Likewise.
      - name: risk_tier
        data_type: string
        description: High, Medium or Low, likewise.
