version: 2

models:
  - name: stg_terms
    description: >
      One row per term. `semester_index` is 2Y for Fall of year Y and 2Y + 1 for the Spring after
      it. A moment is twice that index at the census, and one more at grades. A fact is known when
      its moment is at or before the moment in question.
    data_tests:
      - has_grain:
          arguments: {columns: [term]}

  - name: stg_students
    description: One row per student, with the index of the entry semester.

  - name: stg_enrollments
    description: One row per student and term, with the moments at which its parts become known.

  - name: stg_degrees
    description: One row per award, dated to a semester.

  - name: stg_admissions
    description: One row per student.

  - name: stg_financial_aid
    description: One row per student and term.

  - name: stg_housing
    description: One row per resident and term.

  - name: stg_courses
    description: One row per student, term and section.

  - name: stg_transfers_out
    description: One row per student and term seen at another college.

  - name: stg_cohort_exclusions
    description: One row per student whom official rates may leave out.
