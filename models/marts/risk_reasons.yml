version: 2

models:
  - name: risk_reasons
    description: >
      One row per ranked student and reason: up to three that raise the student's place in the list,
      then up to two that lower it. They show what goes with leaving, not what causes it.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, reason_rank]}
    columns:
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: term
        data_type: string
        description: The as-of semester.
      - name: reason_rank
        data_type: integer
        description: From 1, for the reason that raises the risk most.
      - name: topic
        data_type: string
        description: The group of related features that makes up the reason.
      - name: feature
        data_type: string
        description: The topic's strongest feature for this student.
      - name: value
        data_type: string
        description: That feature's value as recorded. Null when it is missing.
      - name: contribution
        data_type: double
        description: >
          What the whole topic adds to the log odds of dropout, against the average current student.
          Null when a rule or GPA alone placed the student.
      - name: effect
        data_type: string
        description: >
          `raises` or `lowers`. Null without a contribution.
      - name: sentence
        data_type: string
        description: The reason in plain words.
