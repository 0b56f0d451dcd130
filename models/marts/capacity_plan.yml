version: 2

models:
  - name: capacity_plan
    description: >
      One row per number of students that advisors might call, from the top of student_risk, with
      the dropouts that they can expect to reach.
    data_tests:
      - has_grain:
          arguments: {columns: [calls]}
      - holds_probabilities:
          arguments: {columns: [share_called, share_of_dropouts_reached]}
    columns:
      - name: calls
        data_type: integer
        description: Students called.
      - name: share_called
        data_type: double
        description: Their share of the list.
      - name: is_high_tier
        data_type: boolean
        description: Whether they are exactly the high tier.
      - name: expected_dropouts_reached
        data_type: double
        description: The sum of their `risk_dropout`.
      - name: share_of_dropouts_reached
        data_type: double
        description: That, as a share of all expected dropouts.
      - name: reached_at_backtest_rate
        data_type: double
        description: >
          The dropouts among them, if they leave as often as the same share of the list did in back-
          tested semesters of this season.
      - name: reached_at_random
        data_type: double
        description: The dropouts expected among as many students picked at random.
