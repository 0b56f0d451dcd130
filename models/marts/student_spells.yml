version: 2

models:
  - name: student_spells
    description: >
      One row per student with a cohort and at least one semester whose dropout outcome is known.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id]}
    columns:
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: duration
        data_type: integer
        description: Registered semesters with a known outcome, up to the first dropout.
      - name: is_dropout
        data_type: boolean
        description: Whether the spell ended in dropout. If not, it is censored.
      - name: ended_by
        data_type: string
        description: "`dropout`, `graduation` or `cut_off`."
      - name: is_registered_after_cut_off
        data_type: boolean
        description: >
          A censored student went on to semesters that `duration` does not count. survival_curves
          treats such a graduate as cut off, since the degree came later than the spell's end.
      - name: last_term
        data_type: string
        description: The spell's last semester.
      - name: last_term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: destination
        data_type: string
        description: >
          Where a dropout was first seen next: `transferred`, `returned_later` or
          `no_enrollment_found`. Null for other spells.
      - name: is_known_transfer
        data_type: boolean
        description: Whether the destination is `transferred`.
      - name: cohort
        data_type: string
        description: The semester of entry.
      - name: entry_type
        data_type: string
        description: first_time, transfer or readmit.
      - name: major
        data_type: string
        description: The major in the first semester.
      - name: is_stem
        data_type: boolean
        description: Whether that major is STEM.
