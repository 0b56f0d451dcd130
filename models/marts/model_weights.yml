version: 2

models:
  - name: model_weights
    description: >
      One row per semester, part, group of students and model. A part's combined log odds are the
      intercept plus each model's log odds times its weight.
    data_tests:
      - has_grain:
          arguments: {columns: [term, part, students, model]}
    columns:
      - name: term
        data_type: string
        description: The as-of semester or a back-tested one.
      - name: term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: part
        data_type: string
        description: >
          `next_semester`, `dropout_now` (in that semester) or `dropout_later` (in each later one).
      - name: students
        data_type: string
        description: >
          `freshmen` (first-time Fall entrants in their first year) or `others`.
      - name: model
        data_type: string
        description: >
          `hazard`, `logistic`, `two_stage`, `cox` or `aalen`. Where a model gives a student no
          score, its weight goes to `hazard`.
      - name: weight
        data_type: double
        description: 0 or more, learnt from the four semesters before.
      - name: intercept
        data_type: double
        description: Corrects the level of risk. The same for all of the models in a part.
