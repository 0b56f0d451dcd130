version: 2

models:
  - name: known_moments
    description: >
      One row per student, term and point: each registered semester at its census, and at grades
      when the build is as at grades. It has that semester's program and credits.

  - name: known_students
    description: One row per moment, with the student's own record. Protected columns are null.

  - name: known_admissions
    description: One row per moment, with the admissions record. Protected columns are null.

  - name: known_enrollments
    description: >
      One row per moment and term that the student had registered for by then. Results are null
      until `is_graded`. `recency` is 1 for the latest graded semester, and `registrations_ago` is 0
      for the moment's own; both are null for a session.

  - name: known_courses
    description: >
      One row per moment and course that the student had registered for by then. Results are null
      until `is_graded`.

  - name: known_aid
    description: One row per moment and registered semester up to it that has aid records.

  - name: known_housing
    description: One row per moment and registered semester up to it that has housing records.
