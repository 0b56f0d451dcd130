version: 2

models:
  - name: build_info
    description: One row that says what was built.
    columns:
      - name: as_of_term
        data_type: string
        description: The semester that the build is as at.
      - name: as_of_term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: as_of_point
        data_type: string
        description: "`census` or `grades`."
      - name: moment_order
        data_type: integer
        description: Sorts moments, by term and then point.
      - name: data_source
        data_type: string
        description: "`real` or `simulated demo`."
      - name: version
        data_type: string
        description: The warehouse's version.
      - name: settings
        data_type: string
        description: The settings, as JSON.
      - name: input_fingerprints
        data_type: string
        description: Each input file's SHA-256, as JSON.
      - name: training_windows
        data_type: string
        description: The semesters that each scoring model learnt from.
      - name: missing_models
        data_type: string
        description: Each scoring model that could not be fitted, with the reason.
      - name: ranked_by
        data_type: string
        description: The method that ordered student_risk.
