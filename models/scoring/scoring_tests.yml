version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: models_use_no_protected_attribute_and_no_feature_that_is_empty_now
    model: model_features
    given:
      - input: ref('feature_labels')
        format: csv
        rows: |
          feature,attribute
          race,
          sex,
          age_at_entry,age
          age_band,age
          last_gpa,
          is_pell,
      - input: ref('checked_features')
        format: csv
        rows: |
          feature,is_empty_now
          race,false
          sex,false
          age_at_entry,false
          age_band,false
          last_gpa,false
          is_pell,true
      - input: source('loader', 'protected_attributes')
        format: csv
        rows: |
          attribute
          race
          age_band
    expect:
      format: csv
      rows: |
        feature
        sex
        last_gpa

  - name: at_grades_graduates_drop_out_of_the_inputs_and_failures_are_flagged
    model: model_inputs
    description: A Summer degree is not known at Spring's grades.
    given:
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
    expect:
      format: csv
      rows: |
        student_id,is_dropout_by_rule
        summer_degree,false
        failed,true

  - name: the_combined_curve_is_the_mean_and_the_rule_overrides_it
    model: int_survival
    given:
      - input: ref('scored_survival')
        format: csv
        rows: |
          student_id,semester_index,model,semesters_ahead,survival
          a,4038,cox,1,0.5
          a,4038,aalen,1,1.0
          failed,4038,cox,1,0.5
          failed,4038,aalen,1,1.0
      - input: ref('model_inputs')
        format: csv
        rows: |
          student_id,semester_index,is_dropout_by_rule
          a,4038,false
          failed,4038,true
    expect:
      format: csv
      rows: |
        student_id,model,survival
        a,cox,0.5
        a,aalen,1.0
        a,combined,0.75
        failed,cox,0
        failed,aalen,0
        failed,combined,0

  - name: risks_and_the_likeliest_term_are_read_off_the_curve
    model: int_dropout_risks
    given:
      - input: ref('int_survival')
        format: csv
        rows: |
          student_id,semester_index,semesters_ahead,survival
          long,4038,1,0.875
          long,4038,2,0.5
          long,4038,3,0.375
          long,4038,4,0.25
          long,4038,5,
          short,4038,1,0.75
          short,4038,4,
    expect:
      format: csv
      rows: |
        student_id,risk_dropout,risk_two_years,likely_dropout_index
        long,0.125,0.75,4039
        short,0.25,,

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
