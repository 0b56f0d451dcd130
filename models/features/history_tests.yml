version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: sessions_add_credits_and_grades_but_are_not_the_last_semester
    model: feat_grades
    given:
      - input: ref('known_enrollments')
        format: csv
        rows: |
          is_graded,semester_number,recency,credits_attempted,credits_earned,term_gpa,standing,is_deans_list
          true,1,3,12,12,4.0,good,true
          true,2,2,12,12,,good,false
          true,3,1,12,3,1.0,probation,false
          true,,,8,5,3.0,good,true
          false,4,,15,,,,
    expect:
      format: csv
      rows: |
        first_gpa,previous_gpa,last_gpa,gpa_change,lowest_gpa,cumulative_gpa,total_credits_earned,was_on_probation,was_dismissed
        4.0,,1.0,,1.0,2.625,32,true,false

  - name: momentum_counts_breaks_and_sessions
    model: feat_progress
    given:
      - input: ref('known_enrollments')
        format: csv
        rows: |
          is_semester,semesters_ago,semester_number,registrations_ago,credits_attempted,credits_earned
          true,3,1,2,12,9
          true,1,2,1,15,15
          false,1,,,3,3
          true,0,3,0,9,
    expect:
      format: csv
      rows: |
        credit_change,usual_credits,credits_so_far,credits_per_semester,semesters_missed,sessions_attended,last_session_credits
        -6,13.5,36,9,1,1,3

  - name: a_change_of_major_counts_from_the_semester_it_happens
    model: feat_majors
    given:
      - input: ref('known_moments')
        format: csv
        rows: |
          semester_index,semester_number,major
          1,1,Art
          2,2,Art
          3,3,Law
          5,4,Law
          6,5,
    expect:
      format: csv
      rows: |
        semester_index,major_changes,semesters_in_major
        1,0,1
        2,0,2
        3,1,1
        5,1,2
        6,,

  - name: course_results_are_the_students_and_difficulty_is_earlier_students
    model: feat_courses
    given:
      - input: ref('known_courses')
        format: csv
        rows: |
          semester_index,course,semesters_ago,is_latest_graded,result,points
          4040,a,1,true,passed,3.0
          4040,b,1,true,withdrew,
          4040,c,1,true,failed,
          4040,d,2,false,failed,0.0
          4040,hard,0,false,,
          4040,new,0,false,,
      - input: ref('stg_courses')
        format: sql
        rows: |
          select
            'hard' as course, true as is_semester, semester_index,
            2 * semester_index + 1 as grades_moment,
            case when student < 5 or semester_index = 4040 then 'failed' else 'passed' end as result
          from range(20) as students (student), range(4039, 4041) as terms (semester_index)
    expect:
      format: csv
      rows: |
        last_courses_failed,last_courses_withdrawn,total_courses_failed,last_lowest_grade,course_difficulty
        1,1,2,3.0,0.25

  - name: act_and_sat_share_one_scale
    model: feat_admissions
    given:
      - input: ref('known_admissions')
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

  - name: aid_is_compared_with_the_registration_before
    model: feat_aid
    given:
      - input: ref('known_aid')
        format: csv
        rows: |
          student_id,registrations_ago,merit_amount,is_pell
          cut,2,900,false
          cut,1,500,true
          cut,0,200,false
          new,0,100,false
    expect:
      format: csv
      rows: |
        student_id,merit_amount,merit_change,lost_pell
        cut,200,-300,true
        new,100,,

  - name: housing_is_compared_with_the_registration_before
    model: feat_housing
    given:
      - input: ref('known_housing')
        format: csv
        rows: |
          student_id,registrations_ago,is_commuter,building,room_occupants
          left,1,false,North,2
          left,0,true,,0
          moved,1,false,North,2
          moved,0,false,South,1
    expect:
      format: csv
      rows: |
        student_id,moved_off_campus,changed_building,is_single_room
        left,true,,false
        moved,false,true,true
