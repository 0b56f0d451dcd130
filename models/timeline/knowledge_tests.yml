version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: scope_is_degree_seeking_undergraduates
    model: int_scoped_enrollments
    given:
      - input: ref('stg_enrollments')
        format: csv
        rows: |
          student_id,level
          undergraduate,undergraduate
          unsaid,
          graduate,graduate
          high_school,dual_enrollment
          visitor,undergraduate
      - input: ref('stg_students')
        format: csv
        rows: |
          student_id,credential_sought
          undergraduate,bachelor
          visitor,none
    expect:
      format: csv
      rows: |
        student_id
        undergraduate
        unsaid

  - name: grades_are_posted_unless_unusually_many_are_blank_or_zero
    model: int_term_grading
    given:
      - input: ref('int_scoped_enrollments')
        format: sql
        fixture: terms_at_stages_of_grading
    expect:
      format: csv
      rows: |
        term,has_posted_grades,has_placeholder_zeros,precedes_gap
        normal,true,false,false
        pass_fail,true,false,false
        partly_zero,false,false,false
        all_zero,false,true,true
        blank,false,false,false

  - name: the_default_moment_is_the_newest_posted_grades
    model: int_as_of
    given:
      - input: ref('int_term_grading')
        format: csv
        rows: |
          term,is_semester,semester_index,has_posted_grades
          Fall 2019,true,4038,true
          Spring 2020,true,4039,true
          Summer 2020,false,4039,true
          Fall 2020,true,4040,false
      - input: source('loader', 'settings')
        format: csv
        rows: |
          as_of_term,as_of_point
          ,grades
    expect:
      format: csv
      rows: |
        semester_index,moment,unused_roster_index,problem
        4039,8079,4040,

  - name: a_named_semester_needs_no_grades
    model: int_as_of
    given:
      - input: ref('int_term_grading')
        format: csv
        rows: |
          term,is_semester,semester_index,has_posted_grades
          Fall 2019,true,4038,true
          Spring 2020,true,4039,true
          Summer 2020,false,4039,true
          Fall 2020,true,4040,false
      - input: source('loader', 'settings')
        format: csv
        rows: |
          as_of_term,as_of_point
          Fall 2020,census
    expect:
      format: csv
      rows: |
        semester_index,moment,unused_roster_index,problem
        4040,8080,,

  - name: a_census_knows_the_roster_but_not_its_results
    model: int_known_enrollments
    given:
      - input: ref('int_scoped_enrollments')
        format: csv
        rows: |
          student_id,term,is_semester,semester_index,roster_moment,grades_moment,credits_attempted,credits_earned,term_gpa,standing,is_deans_list
          a,Spring 2020,true,4039,8078,8079,15,15,3.9,good,true
          a,Summer 2020,false,4039,8080,8080,3,3,3.0,good,false
          a,Fall 2020,true,4040,8080,8081,12,0,0.0,probation,false
          a,Spring 2021,true,4041,8082,8083,12,12,2.0,good,false
      - input: ref('int_term_grading')
        format: csv
        rows: |
          term,has_placeholder_zeros
          Spring 2020,false
          Summer 2020,false
          Fall 2020,false
          Spring 2021,false
      - input: ref('int_as_of')
        format: csv
        rows: |
          moment
          8080
    expect:
      format: csv
      rows: |
        semester_number,credits_attempted,credits_earned,term_gpa,standing,is_deans_list,failed_all
        1,15,15,3.9,good,true,false
        ,3,3,3.0,good,false,false
        2,12,,,,,false

  - name: a_zero_gpa_is_a_failure_only_with_no_credit_earned
    model: int_known_enrollments
    given:
      - input: ref('int_scoped_enrollments')
        format: csv
        rows: |
          student_id,term,roster_moment,grades_moment,credits_attempted,credits_earned,term_gpa
          failed,graded,0,1,12,0,0.0
          pass_fail,graded,0,1,12,12,0.0
          no_credits,graded,0,1,0,0,0.0
          not_posted,graded,0,1,12,,0.0
          placeholder,ungraded,0,1,12,0,0.0
          no_credit_column,gpa_only,0,1,12,,0.0
      - input: ref('int_term_grading')
        format: csv
        rows: |
          term,has_placeholder_zeros,records_credits_earned
          graded,false,true
          ungraded,true,true
          gpa_only,false,false
      - input: ref('int_as_of')
        format: csv
        rows: |
          moment
          2
    expect:
      format: csv
      rows: |
        student_id,term_gpa,failed_all
        failed,0.0,true
        pass_fail,,false
        no_credits,,false
        not_posted,,false
        placeholder,,false
        no_credit_column,0.0,false

  - name: a_degree_is_a_known_award_at_or_above_the_credential_sought
    model: int_first_degrees
    given:
      - input: ref('stg_degrees')
        format: csv
        rows: |
          student_id,semester_index,grades_moment,award_level
          stacked,4038,8077,associate
          stacked,4042,8085,bachelor
          stacked,4043,8087,bachelor
          above,4038,8077,bachelor
          below,4038,8077,certificate
          unsaid_award,4038,8077,
          unsaid_goal,4038,8077,certificate
          summer_just_gone,4045,8092,bachelor
          this_semester,4046,8093,bachelor
      - input: ref('stg_students')
        format: csv
        rows: |
          student_id,credential_sought
          stacked,bachelor
          above,associate
          below,associate
          unsaid_award,bachelor
      - input: ref('int_as_of')
        format: csv
        rows: |
          moment
          8092
    expect:
      format: csv
      rows: |
        student_id,semester_index
        stacked,4042
        above,4038
        unsaid_award,4038
        unsaid_goal,4038
        summer_just_gone,4045
