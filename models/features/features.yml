version: 2

models:
  - name: int_moments
    description: >
      One row per registration and point: the census, and grades when the build is as at grades.

  - name: int_graded_history
    description: >
      One row per moment and term whose grades were known at it. `recency` is 1 for the latest
      semester, 2 for the one before, and null for a session.

  - name: feat_grades
    description: One row per moment that has graded terms behind it.

  - name: feat_courses
    description: One row per moment whose latest graded semester has course grades.

  - name: feat_admissions
    description: One row per student with an admissions record.

  - name: feat_aid
    description: One row per registration in a semester with aid records.

  - name: feat_housing
    description: One row per registration in a semester with housing records.

  - name: features
    description: >
      One row per student, semester and point, with every feature as known then. student_semesters
      describes the columns.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, semester_index, point]}
