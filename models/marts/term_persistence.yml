version: 2

models:
  - name: term_persistence
    description: >
      One row per semester and group of registered students, with who came back the next semester.
      All but `students` is null until the next census.
    data_tests:
      - has_grain:
          arguments: {columns: [term, group_type, group_name]}
    columns:
      - name: term
        data_type: string
        description: The semester.
      - name: term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: group_type
        data_type: string
        description: >
          `overall`, `semester_number`, or `entry_type`, `major` or `stem` as at entry.
      - name: group_name
        data_type: string
        description: The group.
      - name: students
        data_type: integer
        description: Students registered in the semester.
      - name: graduated
        data_type: integer
        description: Those whose degree is dated to it.
      - name: persisted
        data_type: integer
        description: The others who are registered in the next semester.
      - name: transferred
        data_type: integer
        description: >
          Away the next semester, and next seen at another college. Null when no transfer is known.
      - name: returned_later
        data_type: integer
        description: Away the next semester, and next seen back here.
      - name: no_enrollment_found
        data_type: integer
        description: Away the next semester, and not seen anywhere by the as-of moment.
      - name: persistence_rate
        data_type: double
        description: persisted over students less graduated.
