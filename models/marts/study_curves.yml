version: 2

models:
  - name: study_curves
    description: >
      One row per group of Chen's first-time entrants and semester, up to 8. Empty unless
      `run_studies` is true.
    data_tests:
      - has_grain:
          arguments: {columns: [group_type, group_name, semester_number]}
    columns:
      - name: group_type
        data_type: string
        description: >
          `overall`, `cohort`, or `major` for the nine largest at entry.
      - name: group_name
        data_type: string
        description: The group.
      - name: semester_number
        data_type: integer
        description: Registered semesters from entry.
      - name: at_risk
        data_type: integer
        description: Spells that reach this semester.
      - name: dropouts
        data_type: integer
        description: Students who dropped out after it.
      - name: dropout_incidence
        data_type: double
        description: The share who have dropped out by then.
      - name: dropout_incidence_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: dropout_incidence_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: kaplan_meier
        data_type: double
        description: Survival with graduates censored, as in the paper.
      - name: kaplan_meier_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: kaplan_meier_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: nelson_aalen
        data_type: double
        description: The cumulative hazard.
      - name: nelson_aalen_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: nelson_aalen_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: paper_dropout_incidence
        data_type: double
        description: The share in the paper's Figure 1.
