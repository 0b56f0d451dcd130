version: 2

models:
  - name: cohort_steps
    description: >
      One row per Fall cohort and step, from all of its entrants to the students whom IPEDS counts
      as retained.
    data_tests:
      - has_grain:
          arguments: {columns: [cohort, step_number]}
    columns:
      - name: cohort
        data_type: string
        description: The semester of entry.
      - name: cohort_order
        data_type: integer
        description: Sorts the cohort. Consecutive semesters differ by 1.
      - name: step_number
        data_type: integer
        description: The order of the steps, from 1.
      - name: step
        data_type: string
        description: Who is taken out at this step. The first step, `entrants`, takes out nobody.
      - name: students_removed
        data_type: integer
        description: Students taken out. The last two steps are null until the next Fall census.
      - name: students_remaining
        data_type: integer
        description: Students left after this step.
      - name: full_time_remaining
        data_type: integer
        description: Those of them who entered full-time.
      - name: part_time_remaining
        data_type: integer
        description: Those of them who entered part-time.
