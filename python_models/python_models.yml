version: 2

models:
  - name: measured_features
    description: One row per listed feature, with its kind, gaps, drift and strength.

  - name: fitted_models
    description: >
      One row per Fall and family of models, with its fit or the reason for none. With features on
      trial, the hazard model is also fitted without them.

  - name: scored_models
    description: One row per student, replayed semester and model but the two-stage one.

  - name: scored_freshmen
    description: One row per freshman, stage and fit that scored them.

  - name: fitted_blends
    description: One row per as-of or back-tested semester, part, group of students and model.

  - name: scored_blends
    description: One row per student and as-of or back-tested semester, with the combined scores.

  - name: explained_risks
    description: One row per current student and main reason.

  - name: estimated_coefficients
    description: One row per coefficient of the scoring Cox and Aalen models.

  - name: estimated_curves
    description: One row per group of spells and semester number.

  - name: measured_performance
    description: One row per test and metric.

  - name: studied_lauria
    description: One row per experiment of Lauría's and metric or predictor's importance.

  - name: studied_chen
    description: One row per experiment of Chen's, horizon, method and metric.

  - name: studied_coefficients
    description: One row per variant and term of Chen's Cox model.

  - name: studied_curves
    description: One row per group of Chen's entrants and semester number.

  - name: measured_history
    description: One row per earlier publication, population, outcome and metric.
