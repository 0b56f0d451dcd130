version: 2

unit_tests:
  - name: graduates_are_not_expected_back_and_degrees_count_where_they_are_dated
    model: int_departure_counts
    given:
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,semester_number,degree_index
          stays,4039,2,
          leaves,4039,2,
          graduates,4039,8,4039
          vanishes,4039,8,
          finishes_later,4039,8,4041
      - input: ref('int_outcomes')
        format: csv
        rows: |
          student_id,semester_index,left_next_semester
          stays,4039,false
          leaves,4039,true
          graduates,4039,false
          vanishes,4039,true
          finishes_later,4039,true
      - input: ref('int_first_degrees')
        format: csv
        rows: |
          student_id,semester_index
          graduates,4039
          finished_last_year,4039
          finishes_later,4041
    expect:
      format: csv
      rows: |
        could_return,returned,departing_seniors,degrees
        4,1,3,2

  - name: a_short_roster_and_missing_degrees_are_found_but_a_bad_year_is_not
    model: int_extract_checks
    given:
      - input: ref('int_departure_counts')
        format: csv
        rows: |
          semester_index,could_return,returned,departing_seniors,degrees
          4000,1000,900,200,0
          4038,1000,900,200,150
          4039,1000,900,200,150
          4040,1000,750,200,60
          4041,1000,500,200,2
      - input: ref('int_as_of')
        rows:
          - {semester_index: 4042, training_years: 10}
      - input: source('loader', 'accepted_findings')
        rows:
          - {finding: short_roster_fall_2021}
          - {finding: missing_degrees_spring_2021}
    expect:
      format: csv
      rows: |
        finding,problem
        short_roster_fall_2021,
        missing_degrees_spring_2021,

  - name: a_spring_build_checks_the_first_fall_that_it_trains_on
    model: int_extract_checks
    given:
      - input: ref('int_departure_counts')
        format: csv
        rows: |
          semester_index,departing_seniors,degrees
          4037,200,0
          4038,200,0
      - input: ref('int_as_of')
        rows:
          - {semester_index: 4045, training_years: 3}
      - input: source('loader', 'accepted_findings')
        rows: []
    expect:
      rows:
        - {finding: missing_degrees_fall_2019}
