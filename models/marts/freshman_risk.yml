version: 2

models:
  - name: freshman_risk
    description: >
      One row per first-time Fall entrant and stage reached, for the current class and the test
      class before it. Neither class trained the model.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, stage]}
      - holds_probabilities:
          arguments: {columns: [probability, fall_error]}
    columns:
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: term
        data_type: string
        description: The semester of the stage.
      - name: term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: stage
        data_type: string
        description: "`fall` or `spring`."
      - name: probability
        data_type: double
        description: >
          Probability of not registering in the next semester. Null with too little history.
      - name: fall_error
        data_type: double
        description: >
          The distance between the Fall outcome and the Fall probability. Null until the Spring
          census.
      - name: is_test_class
        data_type: boolean
        description: True for the class before the current one.
