version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: no_aid_record_means_no_aid_where_aid_is_recorded
    model: int_aid
    given:
      - input: ref('stg_financial_aid')
        format: csv
        rows: |
          student_id,is_semester,semester_index,merit_amount,is_pell
          aided,true,4039,500,true
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index
          aided,4038
          aided,4039
          unaided,4039
    expect:
      format: csv
      rows: |
        student_id,semester_index,merit_amount,is_pell,filed_fafsa
        aided,4039,500,true,
        unaided,4039,0,false,

  - name: occupancy_and_commuting_come_from_housing
    model: int_housing
    given:
      - input: ref('stg_housing')
        format: csv
        rows: |
          student_id,is_semester,semester_index,building,room
          shares,true,4039,North,1
          out_of_scope,true,4039,North,1
          alone,true,4039,North,2
          elsewhere,true,4039,South,1
          commutes,false,4039,North,2
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index
          shares,4038
          shares,4039
          alone,4039
          elsewhere,4039
          commutes,4039
    expect:
      format: csv
      rows: |
        student_id,semester_index,is_commuter,building_occupants,room_occupants
        shares,4039,false,3,2
        alone,4039,false,3,1
        elsewhere,4039,false,1,1
        commutes,4039,true,0,0
