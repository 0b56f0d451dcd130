version: 2

models:
  - name: dim_student
    description: One row per student, with readable labels.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id]}
    columns:
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: entry_cohort
        data_type: string
        description: The semester of entry.
      - name: entered_as
        data_type: string
        description: First-time, Transfer or Readmitted.
      - name: first_major
        data_type: string
        description: The major in the first semester on record.
      - name: first_generation
        data_type: string
        description: First generation or Continuing generation.
      - name: residency
        data_type: string
        description: International or Domestic.
      - name: sex
        data_type: string
        description: As the college records it.
      - name: race
        data_type: string
        description: As the college records it.
