version: 2

models:
  - name: int_study_classes
    description: >
      One row with each study's test class. None unless `run_studies` is true, which empties every
      model downstream.

  - name: int_lauria_experiments
    description: One row per experiment of Lauría's to run.

  - name: int_chen_experiments
    description: One row per experiment of Chen's to run.

  - name: int_lauria_freshmen
    description: One row per freshman of the training and test classes and stage, with predictors.

  - name: int_chen_semesters
    description: >
      One row per first-time entrant in Chen's study and semester of their spell. `semester` and
      `entered` count from the test class's first.

  - name: int_chen_spell_counts
    description: One row per group of those entrants, duration and ending.

  - name: int_study_figures
    description: One row per experiment, method and metric or predictor's importance.
