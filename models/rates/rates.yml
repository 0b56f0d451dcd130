version: 2

models:
  - name: int_cohort_members
    description: >
      One row per student who has registered, as at their first semester, with the first step at
      which they fall out of the IPEDS cohort.

  - name: int_cohort_statuses
    description: >
      One row per followed student and census 1, 2, 8 or 12 semesters after entry, once that census
      has come.
