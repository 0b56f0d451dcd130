version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: at_grades_graduates_drop_out_of_the_inputs_and_failures_are_flagged
    model: model_inputs
    description: A Summer degree is not known at Spring's grades.
    overrides:
      vars: {extra_features: []}
    given:
      - input: ref('int_extra_feature_checks')
        rows: []
      - input: ref('features')
        format: csv
        rows: |
          student_id,semester_index,point,moment
          graduated,4039,grades,8079
          summer_degree,4039,grades,8079
          failed,4039,grades,8079
          failed,4039,census,8078
      - input: ref('int_as_of')
        format: csv
        rows: |
          point
          grades
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,degree_moment
          graduated,4039,8079
          summer_degree,4039,8080
          failed,4039,
      - input: ref('int_outcomes')
        format: csv
        rows: |
          student_id,semester_index,is_academic_dropout
          graduated,4039,false
          summer_degree,4039,false
          failed,4039,true
      - input: ref('int_batches')
        format: csv
        rows: |
          student_id,semester_index
          graduated,4039
          summer_degree,4039
          failed,4039
    expect:
      format: csv
      rows: |
        student_id,is_dropout_by_rule
        summer_degree,false
        failed,true

  - name: a_spring_is_scored_by_the_fall_before_it
    model: int_replay
    given:
      - input: ref('int_term_grading')
        format: csv
        rows: |
          semester_index,is_semester
          4040,true
          4041,true
          4045,true
          4045,false
          4046,true
          4047,true
          4048,true
      - input: ref('int_as_of')
        format: csv
        rows: |
          semester_index
          4047
      - input: source('loader', 'settings')
        format: csv
        rows: |
          backtest_semesters
          2
    expect:
      format: csv
      rows: |
        semester_index,fit_index,is_reported,is_backtested
        4041,4040,false,false
        4045,4044,true,true
        4046,4046,true,true
        4047,4046,true,false

  - name: the_likeliest_term_is_where_a_two_year_curve_falls_most
    model: int_likely_terms
    given:
      - input: ref('student_survival')
        format: csv
        rows: |
          student_id,model,semesters_ahead,term_order,survival
          long,combined,1,4038,0.875
          long,combined,2,4039,0.5
          long,combined,3,4040,0.375
          long,combined,4,4041,0.25
          long,combined,5,4042,
          long,cox,1,4038,0.125
          short,combined,1,4038,0.75
    expect:
      format: csv
      rows: |
        student_id,likely_dropout_index
        long,4039

  - name: a_degree_after_the_cut_off_is_not_dated_to_the_end_of_the_spell
    model: int_spell_counts
    given:
      - input: ref('student_spells')
        format: csv
        rows: |
          duration,ended_by,is_registered_after_cut_off
          7,graduation,true
          8,graduation,false
    expect:
      format: csv
      rows: |
        group_type,duration,ended_by,students
        overall,7,cut_off,1
        overall,8,graduation,1
