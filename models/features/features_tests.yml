version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: grades_know_one_more_semester_than_the_census
    model: int_moments
    given:
      - input: ref('int_as_of')
        format: csv
        rows: |
          point
          grades
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,semester_number
          a,4038,1
          a,4040,2
    expect:
      format: csv
      rows: |
        semester_index,point,moment,graded_semesters,last_graded_index,semesters_away
        4038,census,8076,0,,0
        4038,grades,8077,1,4038,0
        4040,census,8080,1,4038,1
        4040,grades,8081,2,4040,1

  - name: history_holds_only_terms_graded_by_the_moment
    model: int_graded_history
    given:
      - input: ref('int_moments')
        format: csv
        rows: |
          student_id,point,moment,graded_semesters
          a,grades,8079,1
          a,census,8080,1
      - input: ref('int_known_enrollments')
        format: csv
        rows: |
          student_id,semester_number,grades_moment,term_gpa
          a,1,8079,1.0
          a,,8080,2.0
          a,2,8081,3.0
    expect:
      format: csv
      rows: |
        point,term_gpa,recency
        grades,1.0,1
        census,1.0,1
        census,2.0,

  - name: sessions_add_credits_and_grades_but_are_not_the_last_semester
    model: feat_grades
    given:
      - input: ref('int_graded_history')
        format: csv
        rows: |
          student_id,graded_semester_number,recency,credits_attempted,credits_earned,term_gpa,standing,is_deans_list
          a,1,3,12,12,4.0,good,true
          a,2,2,12,12,,good,false
          a,3,1,12,3,1.0,probation,false
          a,,,8,5,3.0,good,true
    expect:
      format: csv
      rows: |
        first_gpa,previous_gpa,last_gpa,cumulative_gpa,total_credits_earned,was_on_probation,was_warned,was_deans_list
        4.0,,1.0,2.625,32,true,false,false

  - name: course_counts_come_from_the_last_graded_semester
    model: feat_courses
    given:
      - input: ref('int_moments')
        format: csv
        rows: |
          student_id,semester_index,last_graded_index
          a,4040,4039
      - input: ref('stg_courses')
        format: csv
        rows: |
          student_id,is_semester,semester_index,grade
          a,true,4039,B
          a,true,4039,W
          a,true,4039,NP
          a,false,4039,F
          a,true,4040,F
      - input: ref('grade_points')
        format: csv
        rows: |
          grade,points,result
          B,3.0,passed
          F,0.0,failed
          NP,,failed
          W,,withdrew
    expect:
      format: csv
      rows: |
        last_courses_failed,last_courses_withdrawn,last_lowest_grade
        1,1,3.0

  - name: act_and_sat_share_one_scale
    model: feat_admissions
    given:
      - input: ref('stg_admissions')
        format: csv
        rows: |
          student_id,sat_math,sat_verbal,act_composite
          sat,600,500,
          act,,,26
          both,600,500,26
          half,600,,
      - input: ref('act_to_sat')
        format: csv
        rows: |
          act_composite,sat_total
          26,1240
    expect:
      format: csv
      rows: |
        student_id,aptitude_score
        sat,1100
        act,1240
        both,1240
        half,

  - name: no_aid_record_means_no_aid_where_aid_is_recorded
    model: feat_aid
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
    model: feat_housing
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
        student_id,semester_index,is_commuter,building_occupants,room_occupants,is_single_room
        shares,4039,false,3,2,false
        alone,4039,false,3,1,true
        elsewhere,4039,false,1,1,true
        commutes,4039,true,0,0,false
