version: 2

models:
  - name: dim_term
    description: One row per semester up to the as-of one.
    data_tests:
      - has_grain:
          arguments: {columns: [term]}
    columns:
      - name: term
        data_type: string
        description: The semester, such as Fall 2019.
      - name: term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: season
        data_type: string
        description: Fall or Spring.
      - name: academic_year
        data_type: string
        description: Such as 2019-20.
      - name: is_current
        data_type: boolean
        description: Whether it is the as-of semester.
