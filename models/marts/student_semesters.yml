version: 2

models:
  - name: student_semesters
    description: >
      One row per student and registered semester, up to the first degree. Everything but the
      outcomes is as known at that semester's census. A column that the college's records cannot
      fill is null.
    data_tests:
      - has_grain:
          arguments: {columns: [student_id, term]}
    columns:
      - name: student_id
        data_type: string
        description: The college's identifier for the student.
      - name: term
        data_type: string
        description: The semester, such as Fall 2019.
      - name: term_order
        data_type: integer
        description: Sorts the term. Consecutive semesters differ by 1.
      - name: semester_number
        data_type: integer
        description: The student's registered semesters in the records so far, from 1.
      - name: left_next_semester
        data_type: boolean
        description: >
          Not registered in the next semester, with no degree by this one. Null until the next
          census.
      - name: dropped_out
        data_type: boolean
        description: >
          Registered in neither of the next two semesters, or failed all of this one; with no degree
          by the next. Null until the second census after this one.
      - name: dropped_out_within_two_years
        data_type: boolean
        description: >
          Dropped out in this or any of the next three semesters. Null until the fifth census after
          this one.
      - name: cohort
        data_type: string
        description: The semester of entry. Null if it is unknown or before the records start.
      - name: freshman_stage
        data_type: string
        description: "`fall` or `spring` in a first-time Fall entrant's first year."
      - name: is_spring
        data_type: boolean
        description: Whether the semester is a Spring.
      - name: entry_year
        data_type: integer
        description: Calendar year of the cohort.
      - name: semesters_away
        data_type: integer
        description: Semesters missed just before this one.
      - name: credits_attempted
        data_type: double
        description: Credits registered for this semester.
      - name: entry_type
        data_type: string
        description: first_time, transfer or readmit.
      - name: major
        data_type: string
        description: This semester's major, or its CIP code where no major is given.
      - name: cip_code
        data_type: string
        description: This semester's CIP code.
      - name: school
        data_type: string
        description: This semester's school.
      - name: campus
        data_type: string
        description: This semester's campus.
      - name: is_stem
        data_type: boolean
        description: Whether the cip_families seed counts the CIP code's family as STEM.
      - name: sex
        data_type: string
        description: As the college records it.
      - name: race
        data_type: string
        description: As the college records it.
      - name: is_minority
        data_type: boolean
        description: The race's entry in the minority_races seed.
      - name: age_at_entry
        data_type: double
        description: Age in years at entry.
      - name: age_band
        data_type: string
        description: Age group at entry.
      - name: is_international
        data_type: boolean
        description: An international student.
      - name: is_first_generation
        data_type: boolean
        description: A first-generation student.
      - name: hs_gpa
        data_type: double
        description: High school GPA.
      - name: hs_tier
        data_type: double
        description: The college's rating of the high school.
      - name: sat_math
        data_type: double
        description: SAT math score.
      - name: sat_verbal
        data_type: double
        description: SAT verbal score.
      - name: sat_total
        data_type: double
        description: SAT math plus verbal.
      - name: sat_math_minus_verbal
        data_type: double
        description: SAT math less verbal.
      - name: act_composite
        data_type: double
        description: ACT composite score.
      - name: aptitude_score
        data_type: double
        description: The better of the SAT total and the ACT composite, on the SAT scale.
      - name: took_ap_courses
        data_type: boolean
        description: Took AP courses.
      - name: is_early_action
        data_type: boolean
        description: Applied early action.
      - name: is_early_decision
        data_type: boolean
        description: Applied early decision.
      - name: is_early_deferral
        data_type: boolean
        description: Deferred from early admission.
      - name: was_waitlisted
        data_type: boolean
        description: Was waitlisted.
      - name: is_athlete
        data_type: boolean
        description: An athlete at entry.
      - name: distance_miles
        data_type: double
        description: Miles from home.
      - name: transfer_credits
        data_type: double
        description: Credits brought at entry.
      - name: merit_amount
        data_type: double
        description: Merit aid this semester; 0 with no aid record.
      - name: aid_rating
        data_type: double
        description: The college's rating of need this semester.
      - name: filed_fafsa
        data_type: boolean
        description: Applied for federal aid; false with no aid record.
      - name: is_pell
        data_type: boolean
        description: Receives a Pell grant this semester; false with no aid record.
      - name: is_commuter
        data_type: boolean
        description: Has no housing record in a semester in which others do.
      - name: building_occupants
        data_type: integer
        description: Residents of the student's building; 0 for a commuter.
      - name: room_occupants
        data_type: integer
        description: Residents of the student's room; 0 for a commuter.
      - name: is_single_room
        data_type: boolean
        description: Has a room alone.
      - name: first_gpa
        data_type: double
        description: GPA of the student's first semester, from the second on.
      - name: previous_gpa
        data_type: double
        description: GPA of the registered semester before the latest graded one.
      - name: last_gpa
        data_type: double
        description: GPA of the latest registered semester before this one.
      - name: cumulative_gpa
        data_type: double
        description: GPA of all earlier semesters and sessions, weighted by credits attempted.
      - name: total_credits_earned
        data_type: double
        description: Credits earned here in earlier semesters and sessions.
      - name: credit_completion_rate
        data_type: double
        description: Those credits as a share of the credits attempted.
      - name: was_on_probation
        data_type: boolean
        description: On probation or dismissed after the latest earlier semester.
      - name: was_warned
        data_type: boolean
        description: On academic warning after the latest earlier semester.
      - name: was_deans_list
        data_type: boolean
        description: On the dean's list in the latest earlier semester.
      - name: last_courses_failed
        data_type: integer
        description: Courses failed in the latest earlier semester.
      - name: last_courses_withdrawn
        data_type: integer
        description: Courses withdrawn from in the latest earlier semester.
      - name: last_lowest_grade
        data_type: double
        description: Lowest course grade, in points, in the latest earlier semester.
