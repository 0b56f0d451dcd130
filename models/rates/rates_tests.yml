version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: a_leavers_destination_is_where_they_were_first_seen_next
    model: int_next_steps
    given:
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index
          moved,4038
          not_yet_reported,4038
          summer_visit,4038
          concurrent,4038
          moved_then_back,4038
          moved_then_back,4042
          back_then_moved,4038
          back_then_moved,4042
      - input: ref('stg_transfers_out')
        format: csv
        rows: |
          student_id,is_semester,semester_index,known_moment
          moved,true,4039,8079
          moved,true,4040,8081
          not_yet_reported,true,4039,8093
          summer_visit,false,4039,8080
          concurrent,true,4038,8077
          moved_then_back,true,4040,8081
          back_then_moved,true,4043,8087
      - input: ref('int_as_of')
        rows:
          - {moment: 8092}
    expect:
      format: csv
      rows: |
        student_id,semester_index,destination
        moved,4038,transferred
        not_yet_reported,4038,no_enrollment_found
        summer_visit,4038,no_enrollment_found
        concurrent,4038,no_enrollment_found
        moved_then_back,4038,transferred
        moved_then_back,4042,no_enrollment_found
        back_then_moved,4038,returned_later
        back_then_moved,4042,transferred

  - name: a_two_year_college_counts_every_credential_in_its_cohort
    model: int_cohort_members
    overrides:
      vars: {full_time_credits: 4}
    given:
      - input: ref('int_registrations')
        format: csv
        rows: |
          student_id,semester_index,semester_number,cohort_index,credits_attempted
          associate,4038,1,4038,4
          certificate,4038,1,4038,3.5
          hopes_for_more,4038,1,4038,
      - input: ref('stg_students')
        format: csv
        rows: |
          student_id,credential_sought
          associate,associate
          certificate,certificate
          hopes_for_more,bachelor
      - input: ref('stg_degrees')
        rows:
          - {award_level: bachelor, grades_moment: 8093}
      - input: ref('int_as_of')
        rows:
          - {moment: 8092}
      - input: ref('cip_families')
        rows: []
    expect:
      format: csv
      rows: |
        student_id,ipeds_step,attendance
        associate,in_cohort,full_time
        certificate,in_cohort,part_time
        hopes_for_more,in_cohort,credits_unknown
