version: 2

unit_tests:
  - name: sessions_are_dated_to_the_semester_before_and_known_at_the_next_census
    model: stg_terms
    given:
      - input: source('input', 'terms')
        format: csv
        rows: |
          term,season,year
          Fall 2019,Fall,2019
          Winter 2020,Winter,2020
          Spring 2020,Spring,2020
          Summer 2020,Summer,2020
    expect:
      format: csv
      rows: |
        term,is_semester,semester_index,roster_moment,grades_moment
        Fall 2019,true,4038,8076,8077
        Winter 2020,false,4038,8078,8078
        Spring 2020,true,4039,8078,8079
        Summer 2020,false,4039,8080,8080

  - name: a_session_starter_enters_in_the_next_semester
    model: stg_students
    given:
      - input: source('input', 'students')
        format: csv
        rows: |
          student_id,entry_term
          fall,Fall 2020
          summer,Summer 2020
          unknown,
      - input: ref('stg_terms')
        format: csv
        rows: |
          term,is_semester,semester_index
          Summer 2020,false,4039
          Fall 2020,true,4040
    expect:
      format: csv
      rows: |
        student_id,entry_index
        fall,4040
        summer,4040
        unknown,

  - name: a_transfer_is_known_once_it_is_reported
    model: stg_transfers_out
    given:
      - input: source('input', 'transfers_out')
        format: csv
        rows: |
          student_id,term,reported_term
          late,Fall 2019,Fall 2020
          undated,Fall 2019,
      - input: ref('stg_terms')
        format: csv
        rows: |
          term,grades_moment
          Fall 2019,8077
          Fall 2020,8081
    expect:
      format: csv
      rows: |
        student_id,known_moment
        late,8081
        undated,8077
