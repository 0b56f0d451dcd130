version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: students_are_compared_with_classmates_of_their_own_semester
    model: feat_classmates
    given:
      - input: ref('known_moments')
        format: csv
        rows: |
          student_id,semester_index,point,semester_number,major,credits_attempted
          a,1,census,2,Art,12
          b,1,census,2,Art,16
          c,1,census,2,Law,9
          d,1,census,2,,9
          a,2,census,3,Art,3
      - input: ref('feat_admissions')
        format: csv
        rows: |
          student_id,semester_index,point
          a,1,census
          b,1,census
          c,1,census
          d,1,census
          a,2,census
      - input: ref('feat_grades')
        format: csv
        rows: |
          student_id,semester_index,point,cumulative_gpa
          a,1,census,2.0
          b,1,census,3.0
          c,1,census,4.0
    expect:
      format: csv
      rows: |
        student_id,semester_index,gpa_percentile,credits_against_classmates,major_share
        a,1,0,-2,0.5
        b,1,0.5,2,0.5
        c,1,1,0,0.25
        d,1,,0,
        a,2,,0,1

  - name: a_groups_record_holds_only_outcomes_known_by_then
    model: feat_earlier_classes
    description: Dropout is known two semesters on, and leaving one. A new major is average.
    given:
      - input: ref('known_moments')
        format: csv
        rows: |
          student_id,semester_index,point,semester_number,major
          left,1,census,1,Art
          stayed,1,census,1,Law
          next,2,census,1,Art
          later,3,census,1,Art
          new,3,census,1,Music
      - input: ref('feat_admissions')
        format: csv
        rows: |
          student_id,semester_index,point
          left,1,census
          stayed,1,census
          next,2,census
          later,3,census
          new,3,census
      - input: ref('int_outcomes')
        format: csv
        rows: |
          student_id,semester_index,left_next_semester,dropped_out
          left,1,true,true
          stayed,1,false,false
          next,2,true,true
          later,3,true,true
          new,3,false,false
    expect:
      format: csv
      rows: |
        student_id,major_excess_dropout,major_excess_leaving,region_excess_dropout
        left,0,0,
        stayed,0,0,
        next,0,0.0024875621890547263,
        later,0.0024875621890547263,0.0024752475247524753,
        new,0,0,

  - name: the_distance_to_a_degree_comes_from_earlier_graduates
    model: feat_degree
    given:
      - input: ref('known_moments')
        format: csv
        rows: |
          student_id,semester_index,point,major
          graduate,1,census,Art
          other,1,census,Law
          junior,2,census,Art
          undeclared,2,census,
      - input: ref('known_students')
        format: csv
        rows: |
          student_id,semester_index,point,started_before_records
          graduate,1,census,false
          other,1,census,false
          junior,2,census,false
          undeclared,2,census,false
      - input: ref('known_admissions')
        format: csv
        rows: |
          student_id,semester_index,point,transfer_credits
          graduate,1,census,
          other,1,census,
          junior,2,census,10
          undeclared,2,census,
      - input: ref('feat_progress')
        format: csv
        rows: |
          student_id,semester_index,point,credits_so_far
          graduate,1,census,131
          other,1,census,109
          junior,2,census,60
          undeclared,2,census,20
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,degree_index
          graduate,1,1
          other,1,1
          junior,2,2
          undeclared,2,
    expect:
      format: csv
      rows: |
        student_id,credits_to_degree
        graduate,
        other,
        junior,51
        undeclared,100
