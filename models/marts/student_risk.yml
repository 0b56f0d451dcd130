version: 2

models:
  - name: student_risk
    description: >
      One row per student registered in the as-of semester with no degree known. A risk is null when
      the history cannot support it; model_status and data_issues say why.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id]}
      - holds_probabilities:
          arguments:
            columns: [risk_next_semester, risk_dropout, risk_two_years, chance_of_graduating]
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
      - name: risk_next_semester
        data_type: double
        description: Probability of `left_next_semester`, which includes a one-semester break.
      - name: risk_dropout
        data_type: double
        description: Probability of `dropped_out` in this semester.
      - name: risk_two_years
        data_type: double
        description: Probability of `dropped_out_within_two_years`.
      - name: chance_of_graduating
        data_type: double
        description: >
          Probability of a degree within six years from now, with no dropout before it. Null for a
          dropout by rule, and when the history is too short to tell.
      - name: likely_dropout_term
        data_type: string
        description: The likeliest last semester among the next eight, should the student drop out.
      - name: likely_dropout_term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: risk_rank
        data_type: integer
        description: >
          Place by risk of dropout according to `ranked_by`, from 1 for the highest. Ties go by
          student_id.
      - name: risk_tier
        data_type: string
        description: >
          `high` for as many students as `advising_capacity`, `medium` for twice as many after them,
          then `low`. Ties share a tier.
      - name: ranked_by
        data_type: string
        description: >
          `combined`, which ranks by `risk_dropout`; or `logistic` or `lowest_gpa_first`, when that
          did better in the back-test.
      - name: is_dropout_by_rule
        data_type: boolean
        description: At the grades point, failed all of the semester. The dropout risks are then 1.
      - name: semester_number
        data_type: integer
        description: The student's registered semesters so far, from 1.
      - name: major
        data_type: string
        description: This semester's major.
      - name: school
        data_type: string
        description: This semester's school.
