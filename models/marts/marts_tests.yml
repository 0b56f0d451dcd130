version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: only_a_dropout_has_a_destination
    model: student_spells
    given:
      - input: ref('int_spells')
        rows:
          - {student_id: moved, last_semester_index: 4039, ended_by: dropout}
          - {student_id: graduate_school, last_semester_index: 4039, ended_by: graduation}
      - input: ref('int_next_steps')
        rows:
          - {student_id: moved, semester_index: 4038, destination: returned_later}
          - {student_id: moved, semester_index: 4039, destination: transferred}
          - {student_id: graduate_school, semester_index: 4039, destination: transferred}
      - input: ref('student_semesters')
        rows:
          - {student_id: moved, semester_number: 1}
          - {student_id: graduate_school, semester_number: 1}
    expect:
      format: csv
      rows: |
        student_id,is_dropout,destination,is_known_transfer
        moved,true,transferred,true
        graduate_school,false,,false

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

  - name: a_stage_with_much_undecided_has_no_chance_of_graduating
    model: student_risk
    given:
      - input: ref('model_inputs')
        format: csv
        rows: |
          student_id,semester_index,semester_number,is_dropout_by_rule
          sure,4038,1,false
          unsure,4038,1,false
          senior,4038,7,false
      - input: ref('scored_blends')
        format: csv
        rows: |
          student_id,semester_index,graduating,undecided
          sure,4038,0.9,0.01
          unsure,4038,0.3,0.5
          senior,4038,0.8,0.05
      - input: ref('int_as_of')
        rows:
          - {semester_index: 4038}
      - input: ref('int_risks')
        rows: []
      - input: ref('int_ranks')
        rows: []
      - input: ref('int_likely_terms')
        rows: []
    expect:
      format: csv
      rows: |
        student_id,chance_of_graduating
        sure,
        unsure,
        senior,0.8
