version: 2

models:
  - name: fitted_survival
    description: One row per purpose, with the fitted Cox and Aalen landmark models.

  - name: fitted_next_semester
    description: One row per purpose, with the fitted logistic landmark models.

  - name: fitted_freshmen
    description: One row, with the fitted two-stage model.

  - name: scored_survival
    description: One row per student of the as-of or test semester, model and semester ahead.

  - name: scored_next_semester
    description: One row per student of the as-of or test semester.

  - name: scored_freshmen
    description: One row per freshman of the current or test class and stage.

  - name: estimated_coefficients
    description: One row per coefficient of the scoring Cox and Aalen models.

  - name: estimated_curves
    description: One row per group of spells and semester number.

  - name: measured_performance
    description: One row per test and metric.

  - name: checked_features
    description: >
      One row per listed feature, with whether current students lack it. It stops the build on a
      mistake in the feature_labels seed.
    config:
      post_hook: "{{ stop_on_problem(this) }}"
