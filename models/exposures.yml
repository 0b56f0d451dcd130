version: 2

exposures:
  - name: leaders_report
    label: Report for leaders
    type: analysis
    description: report.html, which holds no individual students.
    owner: &owner {name: Institutional research}
    depends_on:
      - ref('student_risk')
      - ref('student_survival')
      - ref('student_semesters')
      - ref('risk_reasons')
      - ref('advisor_list')
      - ref('retention_rates')
      - ref('survival_curves')
      - ref('stem_flows')
      - ref('backtest_scores')
      - ref('model_performance')
      - ref('capacity_plan')
      - ref('fairness_audit')
      - ref('study_results')
      - ref('data_issues')
      - ref('model_status')
      - ref('feature_catalog')
      - ref('build_info')

  - name: advisor_workbook
    label: Advisors' list
    type: application
    description: advisor_list.xlsx, which names the students of the high tier.
    owner: *owner
    depends_on: [ref('advisor_list')]

  - name: bi_star_schema
    label: BI dashboards
    type: dashboard
    description: The star schema that Power BI, Tableau or Metabase reads.
    owner: *owner
    depends_on: [ref('fct_student_term'), ref('dim_student'), ref('dim_term'), ref('dim_major')]
