version: 2

models:
  - name: feat_admissions
    description: One row per moment, with test scores on one scale and the home's postal areas.

  - name: feat_grades
    description: One row per moment that has graded terms behind it.

  - name: feat_progress
    description: One row per moment, with credit load, momentum, breaks and sessions.

  - name: feat_degree
    description: One row per moment, with credits against those of the last ten years' graduates.

  - name: feat_majors
    description: One row per moment, with changes of major.

  - name: feat_classmates
    description: One row per moment, with the student's place among those registered then.

  - name: feat_earlier_classes
    description: >
      One row per registration, with how much more often than others the students of the same major,
      high school or home left, over the ten years of outcomes known by then.

  - name: feat_courses
    description: One row per moment that has courses in or before it.

  - name: feat_aid
    description: One row per moment with aid records in it or in the registration before.

  - name: feat_housing
    description: One row per moment with housing records in it or in the registration before.

  - name: features
    description: >
      One row per student, term and point, with every built-in feature as known then. The
      feature_labels seed describes the columns.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, semester_index, point]}
