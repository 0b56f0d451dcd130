version: 2

models:
  - name: int_extra_feature_checks
    description: >
      One row per fault in an extra feature file, after a first row of none. It stops the build on
      any.

  - name: model_inputs
    description: >
      One row per student and semester at risk, with built-in and extra features at the as-of point,
      and outcomes as known now.

  - name: int_sampled_inputs
    description: The rows of model_inputs that are in their semester's sample and in a training window.

  - name: int_filled_counts
    description: >
      One row per semester and stage (first, second or later), with how many students have each
      column of model_inputs.

  - name: int_students_to_score
    description: One row per student and replayed semester, with features and the fit to use.

  - name: int_freshmen_to_score
    description: One row per freshman, stage and fit that scores them, with features.

  - name: int_listed_features
    description: >
      One row per built-in or extra feature, with its words. The last extra file is on trial in a
      build that does not publish.

  - name: int_feature_checks
    description: One row per feature fault or suspected leak. It stops the build on a fault.

  - name: model_features
    description: One row per feature that the models may use.

  - name: int_replay
    description: >
      One row per semester to score: the as-of one, the back-tested ones, and those before them from
      which the first blend learns.

  - name: int_replayed_outcomes
    description: One row per student and replayed semester, with outcomes.

  - name: int_model_scores
    description: One row per student, replayed semester and single model, with outcomes.

  - name: int_gpa_baseline
    description: One row per student and semester, with a score that puts the lowest GPA first.

  - name: int_risks
    description: One row per student, as-of or back-tested semester and method, with three risks.

  - name: int_backtested_risks
    description: One row per sampled student, back-tested semester and method.

  - name: int_tested_outcomes
    description: One row per student and back-tested semester that accuracy figures count.

  - name: int_ranking_method
    description: >
      One row, with the baseline that beat the combined model in the back-test, or else `combined`.

  - name: int_ranks
    description: One row per student and as-of or back-tested semester, with rank and tier.

  - name: int_tested_list
    description: One row per ranked student and back-tested semester whose dropouts are known.

  - name: int_audit_groups
    description: One row per tested student-semester and audited attribute.

  - name: int_ranking_weights
    description: One row per model behind today's ranking and group of students.

  - name: int_students_to_explain
    description: One row per current student whom no rule placed, with features.

  - name: int_likely_terms
    description: One row per current student with a two-year curve, and its steepest semester.

  - name: int_spell_counts
    description: One row per group, duration, ending and destination, with the number of spells.

  - name: int_drift_findings
    description: One row per feature that has shifted, has new values or looks like a leak.

  - name: int_findings
    description: One row per finding about the records or the scores that did not stop the build.
