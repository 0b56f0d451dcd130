version: 2

models:
  - name: int_scoped_enrollments
    description: One row per degree-seeking undergraduate and term, future ones included.

  - name: int_term_grading
    description: One row per term, with its size and whether its grades are in.

  - name: int_as_of
    description: >
      One row, with the moment that the build is as at. It stops the build when the records cannot
      support that moment.

  - name: int_known_enrollments
    description: >
      One row per student and term known at the as-of moment. Results that were not known then are
      null.

  - name: int_first_degrees
    description: One row per student with a degree known at the as-of moment.

  - name: int_entrants
    description: One row per student who has registered, with cohort and entry type.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id]}

  - name: int_registrations
    description: One row per student and registered semester, up to the first degree.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, semester_index]}

  - name: int_outcomes
    description: >
      One row per registration, with its three outcomes. `semesters_to_dropout` is 1 for a dropout
      in the semester itself.

  - name: int_spells
    description: One row per student with a spell.

  - name: int_next_steps
    description: >
      One row per registration, with the student's next semester here. `destination` says where a
      student who left after it was first seen again.

  - name: int_roster_counts
    description: One row per semester, with who entered in it and who came back after it.

  - name: int_coverage_measures
    description: >
      One row per semester and measure of how many registered students have aid or housing records.

  - name: int_extract_measures
    description: >
      One row per semester and measure in the `extract_rules` seed. `found` over `out_of` changes
      little from year to year in a whole extract.

  - name: int_shortfalls
    description: One row per check and semester with a measure far below its usual level.

  - name: int_id_changes
    description: One row per semester in which new IDs replace those of one format.

  - name: int_gpa_changes
    description: One row per kind of GPA and semester in which its scale changes.

  - name: int_extract_checks
    description: >
      One row per sign that the extract is incomplete or inconsistent. A row with a `problem` stops
      the build.

  - name: int_aid
    description: One row per registration in a semester with aid records.

  - name: int_housing
    description: One row per registration in a semester with housing records.

  - name: int_batches
    description: >
      One row per student and registered semester, with whether the models' sample holds it and the
      batch in which it is scored.
