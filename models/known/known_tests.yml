version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: grades_know_one_more_semester_than_the_census
    model: known_moments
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

  - name: a_term_is_seen_from_its_census_and_its_results_from_its_grades
    model: known_enrollments
    given:
      - input: ref('known_moments')
        format: csv
        rows: |
          student_id,point,moment,graded_semesters,semester_number
          a,grades,8079,1,1
          a,census,8080,1,2
      - input: ref('int_known_enrollments')
        format: csv
        rows: |
          student_id,semester_number,roster_moment,grades_moment,credits_attempted,term_gpa
          a,1,8078,8079,12,1.0
          a,,8080,8080,3,2.0
          a,2,8080,8081,15,3.0
          a,3,8082,8083,9,4.0
    expect:
      format: csv
      rows: |
        point,credits_attempted,term_gpa,recency,registrations_ago
        grades,12,1.0,1,0
        census,12,1.0,1,1
        census,3,2.0,,
        census,15,,,0

  - name: a_course_is_seen_from_its_census_and_its_grade_from_its_grades
    model: known_courses
    given:
      - input: ref('known_moments')
        format: csv
        rows: |
          student_id,moment,last_graded_index
          a,8080,4039
      - input: ref('stg_courses')
        format: csv
        rows: |
          student_id,course,is_semester,semester_index,roster_moment,grades_moment,grade
          a,spring,true,4039,8078,8079,B
          a,summer,false,4039,8080,8080,C
          a,fall,true,4040,8080,8081,F
          a,later,true,4041,8082,8083,A
    expect:
      format: csv
      rows: |
        course,grade,is_latest_graded
        spring,B,true
        summer,C,false
        fall,,false

  - name: protected_columns_and_readmission_are_hidden
    model: known_students
    overrides:
      macros: {protected_columns: [race, age_at_entry, age_band]}
    given:
      - input: ref('known_moments')
        format: csv
        rows: |
          student_id
          a
      - input: ref('int_entrants')
        format: csv
        rows: |
          student_id,entry_type
          a,readmit
      - input: ref('stg_students')
        format: csv
        rows: |
          student_id,race,sex,age_at_entry,age_band
          a,Asian,F,30,Older
    expect:
      format: csv
      rows: |
        race,sex,age_at_entry,age_band,is_transfer
        ,F,,,false

  - name: later_aid_is_hidden_and_so_is_protected_aid
    model: known_aid
    overrides:
      macros: {protected_columns: [is_pell]}
    given:
      - input: ref('known_moments')
        format: csv
        rows: |
          student_id,semester_index,semester_number
          a,4039,2
      - input: ref('int_aid')
        format: csv
        rows: |
          student_id,semester_index,semester_number,merit_amount,is_pell
          a,4038,1,1,true
          a,4039,2,2,true
          a,4040,3,3,true
    expect:
      format: csv
      rows: |
        registrations_ago,merit_amount,is_pell
        1,1,
        0,2,

  - name: later_housing_is_hidden
    model: known_housing
    given:
      - input: ref('known_moments')
        format: csv
        rows: |
          student_id,semester_index,semester_number
          a,4039,1
      - input: ref('int_housing')
        format: csv
        rows: |
          student_id,semester_index,semester_number,building
          a,4039,1,North
          a,4040,2,South
    expect:
      format: csv
      rows: |
        registrations_ago,building
        0,North
