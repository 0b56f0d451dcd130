version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: students_are_ranked_by_dropout_risk_and_freshmen_use_their_own_model
    model: student_risk
    given:
      - input: ref('model_inputs')
        format: csv
        rows: |
          student_id,semester_index
          a,4039
          b,4039
          c,4039
          d,4039
          gone,4038
      - input: ref('int_as_of')
        format: csv
        rows: |
          semester_index
          4039
      - input: ref('int_dropout_risks')
        format: csv
        rows: |
          student_id,semester_index,model,risk_dropout
          a,4039,combined,0.125
          a,4039,cox,0.875
          b,4039,combined,0.5
          c,4039,combined,0.25
          d,4039,combined,0.25
      - input: ref('scored_freshmen')
        format: csv
        rows: |
          student_id,semester_index,probability
          a,4038,0.125
          a,4039,0.25
      - input: ref('scored_next_semester')
        format: csv
        rows: |
          student_id,semester_index,probability
          a,4039,0.75
          b,4039,0.75
      - input: source('loader', 'settings')
        format: csv
        rows: |
          high_risk_share,medium_risk_share
          0.25,0.25
    expect:
      format: csv
      rows: |
        student_id,term,risk_next_semester,risk_rank,risk_tier
        b,Spring 2020,0.75,1,high
        c,Spring 2020,,2,medium
        d,Spring 2020,,3,medium
        a,Spring 2020,0.25,4,low

  - name: a_known_transfer_names_a_destination_and_changes_no_outcome
    model: student_spells
    given:
      - input: ref('int_spells')
        format: csv
        rows: |
          student_id,last_semester_index,ended_by
          moved,4038,dropout
          not_yet_reported,4038,dropout
          summer_visit,4038,dropout
          concurrent,4038,dropout
          graduate_school,4038,graduation
      - input: ref('stg_transfers_out')
        format: csv
        rows: |
          student_id,is_semester,semester_index,known_moment
          moved,true,4039,8079
          moved,true,4040,8081
          not_yet_reported,true,4039,8093
          summer_visit,false,4039,8080
          concurrent,true,4038,8077
          graduate_school,true,4039,8079
      - input: ref('int_as_of')
        format: csv
        rows: |
          moment
          8092
      - input: ref('student_semesters')
        format: csv
        rows: |
          student_id,semester_number
          moved,1
          not_yet_reported,1
          summer_visit,1
          concurrent,1
          graduate_school,1
    expect:
      format: csv
      rows: |
        student_id,is_dropout,is_known_transfer
        moved,true,true
        not_yet_reported,true,false
        summer_visit,true,false
        concurrent,true,false
        graduate_school,false,false
