version: 2

models:
  - name: dim_major
    description: One row per major, as it was last recorded.
    data_tests:
      - has_grain:
          arguments: {columns: [major]}
    columns:
      - name: major
        data_type: string
        description: The major, or its CIP code where it has no name.
      - name: school
        data_type: string
        description: The school that most of its latest students were in.
      - name: field_of_study
        data_type: string
        description: The name of its CIP family.
      - name: stem
        data_type: string
        description: STEM or Not STEM.
