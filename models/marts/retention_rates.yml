version: 2

models:
  - name: retention_rates
    description: >
      One row per cohort and group, with its retention, persistence and graduation. The official
      rates have the group_type `ipeds`. A count or rate is null until the census at which it is
      known.
    data_tests:
      - has_grain:
          arguments: {columns: [cohort, group_type, group_name]}
    columns:
      - name: cohort
        data_type: string
        description: The semester of entry.
      - name: cohort_order
        data_type: integer
        description: Sorts the cohort. Consecutive semesters differ by 1.
      - name: group_type
        data_type: string
        description: >
          `ipeds`, `overall`, `entry_type`, `credential_sought`, `major` or `stem`, each as at
          entry.
      - name: group_name
        data_type: string
        description: The group. For `ipeds`, it is `full_time`, `part_time` or `credits_unknown`.
      - name: students
        data_type: integer
        description: Entrants registered in the semester of entry, before exclusions.
      - name: excluded_1_semester
        data_type: integer
        description: Listed in cohort_exclusions, and away with no degree a semester after entry.
      - name: excluded_1_year
        data_type: integer
        description: The same, a year after entry.
      - name: excluded_4_years
        data_type: integer
        description: The same, four years after entry.
      - name: excluded_6_years
        data_type: integer
        description: The same, six years after entry.
      - name: retained_1_semester
        data_type: integer
        description: Registered in the semester after entry, or graduated before it.
      - name: retained_1_year
        data_type: integer
        description: Registered a year after entry, or graduated before then.
      - name: transferred_1_year
        data_type: integer
        description: >
          Away a year after entry, and next seen at another college. Null when no transfer is known.
      - name: returned_later_1_year
        data_type: integer
        description: Away a year after entry, and next seen back here.
      - name: no_enrollment_found_1_year
        data_type: integer
        description: Away a year after entry, and not seen anywhere by the as-of moment.
      - name: graduated_4_years
        data_type: integer
        description: Graduated within four years, the last session included.
      - name: graduated_6_years
        data_type: integer
        description: Graduated within six years, the last session included.
      - name: enrolled_6_years
        data_type: integer
        description: Registered six years after entry, with no degree before then.
      - name: transferred_6_years
        data_type: integer
        description: >
          Away six years after entry, and next seen at another college. Null when no transfer is
          known.
      - name: returned_later_6_years
        data_type: integer
        description: Away six years after entry, and next seen back here.
      - name: no_enrollment_found_6_years
        data_type: integer
        description: Away six years after entry, and not seen anywhere by the as-of moment.
      - name: adjusted_cohort
        data_type: integer
        description: students less excluded_1_year.
      - name: retention_rate
        data_type: double
        description: First-year retention, retained_1_year over adjusted_cohort.
      - name: persistence_rate
        data_type: double
        description: retained_1_semester over students less excluded_1_semester.
      - name: graduation_rate_4_years
        data_type: double
        description: graduated_4_years over students less excluded_4_years.
      - name: graduation_rate_6_years
        data_type: double
        description: graduated_6_years over students less excluded_6_years.
