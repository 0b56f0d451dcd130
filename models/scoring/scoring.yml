version: 2

models:
  - name: model_features
    description: "One row per feature that models may use: those neither protected nor empty now."

  - name: model_inputs
    description: >
      One row per student and semester at risk, with features at the as-of point and outcomes as
      known now.

  - name: int_survival
    description: >
      One row per scored student-semester, model and semester ahead, with the combined model.

  - name: int_dropout_risks
    description: One row per scored student-semester and model, with the risks read off its curve.

  - name: int_test_scores
    description: >
      One row per model, population, outcome and scored student-semester whose outcome is known.

  - name: int_spell_counts
    description: One row per group, duration and ending, with the number of spells.

  - name: int_findings
    description: One row per finding about the records or the scores that did not stop the build.
