version: 2

models:
  - name: student_cohorts
    description: >
      One row per student who has registered, with their place in every cohort rate. A status is
      null until the census at which it is known.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id]}
    columns:
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: cohort
        data_type: string
        description: The semester of entry.
      - name: cohort_order
        data_type: integer
        description: Sorts the cohort. Consecutive semesters differ by 1.
      - name: is_followed
        data_type: boolean
        description: Has a cohort and was registered in that semester. Only these are in any rate.
      - name: ipeds_step
        data_type: string
        description: >
          `in_cohort`, or the first reason for being outside the IPEDS cohort: `entry_unknown`,
          `spring_entrant`, `not_registered_at_entry`, `not_first_time` or `not_seeking_bachelors`.
      - name: attendance
        data_type: string
        description: >
          `full_time`, `part_time` or `credits_unknown`, in the first semester.
      - name: entry_type
        data_type: string
        description: first_time, transfer or readmit. first_time where it is not given.
      - name: credential_sought
        data_type: string
        description: certificate, associate or bachelor.
      - name: major
        data_type: string
        description: The major in the first semester.
      - name: is_stem
        data_type: boolean
        description: Whether that major is STEM.
      - name: status_1_semester
        data_type: string
        description: >
          At the census after entry, the first that applies of `graduated`, `enrolled` and
          `excluded`; else `transferred`, `returned_later` or `no_enrollment_found`.
      - name: status_1_year
        data_type: string
        description: The same, a year after entry.
      - name: status_4_years
        data_type: string
        description: The same, four years after entry.
      - name: status_6_years
        data_type: string
        description: The same, six years after entry.
      - name: stem_path_1_year
        data_type: string
        description: >
          For a student who started in STEM, a year after entry: `stayed`, `switched_within_stem`,
          `left_stem`, `left_college` or `major_unknown`.
      - name: stem_path_4_years
        data_type: string
        description: The same, four years after entry.
      - name: stem_path_6_years
        data_type: string
        description: The same, six years after entry.
      - name: exclusion_reason
        data_type: string
        description: The reason in cohort_exclusions, if any status is `excluded`.
