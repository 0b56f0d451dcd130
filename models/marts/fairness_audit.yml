version: 2

models:
  - name: fairness_audit
    description: >
      One row per attribute, group and metric, for `dropped_out` over the back-tested semesters. A
      student is flagged when in the high tier. Students flagged by rule are left out.
    data_tests:
      - has_grain:
          arguments: {columns: [attribute, group_name, metric]}
    columns:
      - name: attribute
        data_type: string
        description: >
          `race`, `sex`, `is_pell`, `is_first_generation`, `age`, `entry_type`, `is_international`,
          `is_athlete`, or a protected `x_` column of students or admissions.
      - name: group_name
        data_type: string
        description: A value of the attribute, or `(not recorded)`.
      - name: metric
        data_type: string
        description: >
          `missed_leaver_rate` (dropouts not flagged), `false_alarm_rate` (stayers flagged),
          `calibration_gap` (mean risk less the actual rate), `flagged_share` or `dropout_rate`.
      - name: value
        data_type: double
        description: The metric.
      - name: value_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: value_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: students
        data_type: integer
        description: Different students in the metric's denominator.
      - name: is_suppressed
        data_type: boolean
        description: The group has under 10 dropouts or under 10 stayers, so its figures are null.
