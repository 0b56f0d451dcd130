version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: a_cohort_needs_an_entry_within_the_records
    model: int_entrants
    given:
      - input: ref('int_known_enrollments')
        format: csv
        rows: |
          student_id,semester_index,semester_number
          at_start,4038,1
          before_records,4039,1
          unsaid_at_start,4038,1
          unsaid_later,4039,1
          rewritten,4039,1
          rewritten_in_future,4038,1
      - input: ref('stg_students')
        format: csv
        rows: |
          student_id,entry_index,entry_type
          at_start,4038,first_time
          before_records,4030,transfer
          unsaid_later,,transfer
          rewritten,4044,readmit
          rewritten_in_future,4048,readmit
      - input: ref('int_as_of')
        format: csv
        rows: |
          first_index,semester_index
          4038,4046
    expect:
      format: csv
      rows: |
        student_id,cohort_index,entry_type
        at_start,4038,first_time
        before_records,,transfer
        unsaid_at_start,,
        unsaid_later,4039,transfer
        rewritten,4039,
        rewritten_in_future,,

  - name: sessions_and_semesters_after_a_degree_are_not_registrations
    model: int_registrations
    given:
      - input: ref('int_known_enrollments')
        format: csv
        rows: |
          student_id,is_semester,semester_index
          a,true,4043
          a,false,4043
          a,true,4044
          b,false,4039
      - input: ref('int_entrants')
        format: csv
        rows: |
          student_id
          a
          b
      - input: ref('int_first_degrees')
        format: csv
        rows: |
          student_id,semester_index
          a,4043
    expect:
      format: csv
      rows: |
        student_id,semester_index
        a,4043

  - name: freshmen_are_first_time_fall_entrants_in_their_first_year
    model: int_registrations
    given:
      - input: ref('int_known_enrollments')
        format: csv
        rows: |
          student_id,is_semester,semester_index
          freshman,true,4038
          freshman,true,4039
          freshman,true,4040
          took_a_break,true,4038
          took_a_break,true,4041
          transfer,true,4038
          spring_entrant,true,4039
          no_cohort,true,4038
      - input: ref('int_entrants')
        format: csv
        rows: |
          student_id,first_semester_index,has_whole_history,entry_type
          freshman,4038,true,first_time
          took_a_break,4038,true,
          transfer,4038,true,transfer
          spring_entrant,4039,true,first_time
          no_cohort,4038,false,first_time
      - input: ref('int_first_degrees')
        rows: []
    expect:
      format: csv
      rows: |
        student_id,semester_index,freshman_stage
        freshman,4038,fall
        freshman,4039,spring
        freshman,4040,
        took_a_break,4038,fall
        took_a_break,4041,
        transfer,4038,
        spring_entrant,4039,
        no_cohort,4038,

  - name: a_large_semester_is_sampled_and_split_evenly
    model: int_batches
    description: By their MD5, the students' order is a, c, d, b, e.
    given:
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index
          a,4038
          b,4038
          c,4038
          d,4038
          e,4038
          b,4039
          e,4039
      - input: source('loader', 'settings')
        rows:
          - {sample_size: 4}
    expect:
      format: csv
      rows: |
        student_id,semester_index,is_sampled,scoring_batch
        a,4038,true,0
        c,4038,true,0
        d,4038,true,0
        b,4038,true,1
        e,4038,false,1
        b,4039,true,0
        e,4039,true,0
