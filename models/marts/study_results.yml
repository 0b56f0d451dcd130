version: 2

models:
  - name: study_results
    description: >
      One row per study, experiment, method and metric. Empty unless `run_studies` is true.
    data_tests:
      - has_grain:
          arguments: {columns: [study, experiment, method, metric]}
    columns:
      - name: study
        data_type: string
        description: >
          `lauria` or `chen`.
      - name: experiment
        data_type: string
        description: The design, with Chen's variant, window, horizon and cut-off.
      - name: method
        data_type: string
        description: The classifier, survival model or ensemble.
      - name: metric
        data_type: string
        description: docs/studies.md lists them.
      - name: value
        data_type: double
        description: The metric on the test class.
      - name: value_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: value_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: reason
        data_type: string
        description: Why the value is null.
      - name: uses_future_information
        data_type: boolean
        description: True for Chen's set-up as published, which no college could use to predict.
      - name: design
        data_type: string
        description: The name in the experiments seed, such as `experiment 1`.
      - name: window_semesters
        data_type: integer
        description: The first semesters that give predictors.
      - name: horizon
        data_type: integer
        description: The outcome is a dropout after this many registered semesters or fewer.
      - name: cut_off_term
        data_type: string
        description: In Chen's Experiment 3, the semester at which training is cut off.
      - name: test_class
        data_type: string
        description: The Fall in which the test class entered.
      - name: students
        data_type: integer
        description: Students tested.
      - name: leavers
        data_type: integer
        description: Those to whom the outcome happened.
      - name: paper_value
        data_type: double
        description: The paper's figure for the same experiment, if it gives one.
      - name: paper_source
        data_type: string
        description: Where the paper gives it.
