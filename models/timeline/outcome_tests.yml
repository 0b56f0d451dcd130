version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: outcomes_of_the_documented_examples
    model: int_outcomes
    given:
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,degree_index,failed_all
          one_semester,4038,,false
          short_break,4038,,false
          short_break,4040,,false
          short_break,4041,,false
          summer_between,4038,,false
          summer_between,4041,,false
          graduate,4038,4043,false
          graduate,4039,4043,false
          graduate,4040,4043,false
          graduate,4041,4043,false
          graduate,4042,4043,false
          graduate,4043,4043,false
          late_degree,4038,4040,false
          continuing,4043,,false
          continuing,4044,,false
          continuing,4045,,false
          continuing,4046,,false
          too_recent,4045,,false
      - input: ref('int_as_of')
        format: csv
        rows: |
          semester_index
          4046
      - input: source('loader', 'settings')
        format: csv
        rows: |
          zero_gpa_is_dropout
          true
    expect:
      format: csv
      rows: |
        student_id,semester_index,left_next_semester,dropped_out,dropped_out_within_two_years
        one_semester,4038,true,true,true
        short_break,4038,true,false,true
        short_break,4040,false,false,true
        short_break,4041,true,true,true
        summer_between,4038,true,true,true
        summer_between,4041,true,true,true
        graduate,4038,false,false,false
        graduate,4039,false,false,false
        graduate,4040,false,false,false
        graduate,4041,false,false,false
        graduate,4042,false,false,
        graduate,4043,false,false,
        late_degree,4038,true,true,true
        continuing,4043,false,false,
        continuing,4044,false,false,
        continuing,4045,false,,
        continuing,4046,,,
        too_recent,4045,true,,

  - name: spells_of_the_documented_examples
    model: int_spells
    given:
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,degree_index,cohort_index
          one_semester,4038,,4038
          short_break,4038,,4038
          short_break,4040,,4038
          short_break,4041,,4038
          summer_between,4038,,4038
          summer_between,4041,,4038
          graduate,4038,4043,4038
          graduate,4039,4043,4038
          graduate,4040,4043,4038
          graduate,4041,4043,4038
          graduate,4042,4043,4038
          graduate,4043,4043,4038
          late_degree,4038,4040,4038
          continuing,4043,,4043
          continuing,4044,,4043
          continuing,4045,,4043
          continuing,4046,,4043
          too_recent,4045,,4045
          no_cohort,4038,,
      - input: ref('int_outcomes')
        format: csv
        rows: |
          student_id,semester_index,dropped_out
          one_semester,4038,true
          short_break,4038,false
          short_break,4040,false
          short_break,4041,true
          summer_between,4038,true
          summer_between,4041,true
          graduate,4038,false
          graduate,4039,false
          graduate,4040,false
          graduate,4041,false
          graduate,4042,false
          graduate,4043,false
          late_degree,4038,true
          continuing,4043,false
          continuing,4044,false
          continuing,4045,
          continuing,4046,
          too_recent,4045,
          no_cohort,4038,true
    expect:
      format: csv
      rows: |
        student_id,duration,ended_by,is_registered_after_cut_off
        one_semester,1,dropout,false
        short_break,3,dropout,false
        summer_between,1,dropout,false
        graduate,6,graduation,false
        late_degree,1,dropout,false
        continuing,2,cut_off,true

  - name: failing_everything_is_a_dropout_unless_a_degree_follows
    model: int_outcomes
    given:
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,degree_index,failed_all
          returned,4038,,true
          returned,4039,,false
          graduated,4038,4039,true
      - input: ref('int_as_of')
        format: csv
        rows: |
          semester_index
          4046
      - input: source('loader', 'settings')
        format: csv
        rows: |
          zero_gpa_is_dropout
          true
    expect:
      format: csv
      rows: |
        student_id,semester_index,left_next_semester,dropped_out
        returned,4038,false,true
        returned,4039,true,true
        graduated,4038,true,false

  - name: the_gpa_clause_can_be_turned_off
    model: int_outcomes
    given:
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,degree_index,failed_all
          returned,4038,,true
          returned,4039,,false
          graduated,4038,4039,true
      - input: ref('int_as_of')
        format: csv
        rows: |
          semester_index
          4046
      - input: source('loader', 'settings')
        format: csv
        rows: |
          zero_gpa_is_dropout
          false
    expect:
      format: csv
      rows: |
        student_id,semester_index,dropped_out
        returned,4038,false
        returned,4039,true
        graduated,4038,false

  - name: two_years_are_four_calendar_semesters
    model: int_outcomes
    given:
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,failed_all
          a,4038,false
          a,4039,false
          a,4041,false
          a,4042,false
      - input: ref('int_as_of')
        format: csv
        rows: |
          semester_index
          4046
      - input: source('loader', 'settings')
        format: csv
        rows: |
          zero_gpa_is_dropout
          true
    expect:
      format: csv
      rows: |
        semester_index,semesters_to_dropout,dropped_out_within_two_years
        4038,5,false
        4039,4,true
        4041,2,true
        4042,1,
