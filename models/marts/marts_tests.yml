version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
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

  - name: a_rule_or_a_gpa_list_gives_its_own_reason
    model: risk_reasons
    given:
      - input: ref('model_inputs')
        format: csv
        rows: |
          student_id,semester_index,is_dropout_by_rule,last_gpa,cumulative_gpa
          failed,4039,true,0,2.0
          low,4039,false,3.0,1.5
          new,4039,false,,
      - input: ref('int_ranks')
        format: csv
        rows: |
          student_id,semester_index,is_backtested,ranked_by
          failed,4039,false,lowest_gpa_first
          low,4039,false,lowest_gpa_first
          new,4039,false,lowest_gpa_first
      - input: ref('explained_risks')
        rows: []
      - input: ref('int_as_of')
        format: csv
        rows: |
          semester_index
          4039
    expect:
      format: csv
      rows: |
        student_id,value,sentence
        failed,0.0,"Earned no credits this semester, with a GPA of 0.0"
        low,1.5,Cumulative GPA is 1.5
        new,,Cumulative GPA: not on record
