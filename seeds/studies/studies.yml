version: 2

seeds:
  - name: lauria_experiments
    description: One row per experiment of Lauría's study.
    columns:
      - {name: experiment_number, description: Identifies the row., data_tests: [unique]}
      - {name: design, description: The experiment's name.}
      - {name: stage, description: "`fall` or `spring`."}
      - {name: fall_method, description: "`logistic` or `xgboost`."}
      - name: method
        description: >
          `logistic`, `lda`, `random_forest` or `xgboost`; `voting` or `stacking` over the Spring
          rows with the same `fall_method`; or `all_pairs`, for the mean gain from the error measure.
      - {name: uses_error, description: Whether the Fall error is a predictor.}

  - name: chen_experiments
    description: One row per experiment of Chen's study, run for each method and horizon.
    config:
      column_types: {cut_off: integer}
    columns:
      - {name: experiment_number, description: Identifies the row., data_tests: [unique]}
      - {name: design, description: The experiment's name.}
      - {name: uses_future_information, description: True as published; false as deployable.}
      - {name: window_semesters, description: The first semesters that give predictors.}
      - name: cut_off
        description: The semesters after the test class entered at which training is cut off.
      - {name: has_classifiers, description: Whether five classifiers run beside Aalen and Cox.}
      - {name: uses_duration, description: Whether the classifiers get the duration feature.}
      - {name: predicts_semester, description: Whether the semester of dropout is predicted too.}

  - name: paper_results
    description: >
      One row per figure that a paper reports. Lauría, Stenton and Presutti (2020),
      doi:10.5220/0009449001300138; Chen, Johri and Rangwala (2018), doi:10.1145/3170358.3170410.
    config:
      column_types: {window_semesters: integer, horizon: integer, value: double}
    columns:
      - {name: study, description: "`lauria` or `chen`."}
      - {name: design, description: The experiment that the figure is read as.}
      - {name: method, description: The method.}
      - {name: window_semesters, description: The first semesters that gave predictors.}
      - {name: horizon, description: The semester by which dropout is counted.}
      - {name: metric, description: "The metric, or a coefficient's feature."}
      - {name: value, description: The figure.}
      - {name: source, description: Where the paper gives it.}
