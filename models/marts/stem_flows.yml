version: 2

models:
  - name: stem_flows
    description: >
      One row per starting STEM major and number of years after entry, pooled over the cohorts that
      have been followed for that long.
    data_tests:
      - has_grain:
          arguments: {columns: [starting_major, years_after_entry]}
    columns:
      - name: starting_major
        data_type: string
        description: The major in the first semester.
      - name: years_after_entry
        data_type: integer
        description: 1, 4 or 6.
      - name: first_cohort
        data_type: string
        description: The earliest cohort counted.
      - name: last_cohort
        data_type: string
        description: The latest cohort counted.
      - name: students
        data_type: integer
        description: Students who started in the major in those cohorts.
      - name: stayed
        data_type: integer
        description: Enrolled in, or graduated from, the starting major.
      - name: switched_within_stem
        data_type: integer
        description: Enrolled in, or graduated from, another STEM major.
      - name: left_stem
        data_type: integer
        description: Enrolled in, or graduated from, a major outside STEM.
      - name: left_college
        data_type: integer
        description: Neither enrolled nor graduated.
      - name: major_unknown
        data_type: integer
        description: Enrolled or graduated, in a major with no known CIP family.
      - name: stayed_share
        data_type: double
        description: stayed over students.
      - name: switched_within_stem_share
        data_type: double
        description: switched_within_stem over students.
      - name: left_stem_share
        data_type: double
        description: left_stem over students.
      - name: left_college_share
        data_type: double
        description: left_college over students.
      - name: major_unknown_share
        data_type: double
        description: major_unknown over students.
