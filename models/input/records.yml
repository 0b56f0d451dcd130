version: 2

# The loader reads this file, so it is the one definition of the input.
#   on a table:  required; key (columns that identify a row)
#   on a column: required; range [lowest, highest]; codes (a list in the code_spellings seed);
#                format (term or cip); attribute (columns that are protected together);
#                is_program (may differ between the rows of a double major)
sources:
  - name: input
    description: >
      The college's records, typed and checked, including whatever is dated after the as-of
      moment. Every table also has `source_file`, `source_line` and the file's `x_` columns as text.
      A table or column that the college lacks is empty.
    schema: input
    tables:
      - name: terms
        description: >
          One row per local term code. Once loaded, it lists every term that the other tables use,
          under the name they were given there.
        config: {meta: {key: [term]}}
        columns:
          - {name: term, data_type: string, description: The code., config: {meta: {required: true}}}
          - name: season
            data_type: string
            description: Fall, Winter, Spring or Summer.
            config: {meta: {required: true, codes: season}}
          - name: year
            data_type: integer
            description: Calendar year. Winter takes January's.
            config: {meta: {required: true, range: [1900, 2099]}}

      - name: students
        description: One row per student.
        config: {meta: {required: true, key: [student_id]}}
        columns:
          - &student_id
            name: student_id
            data_type: string
            description: The college's identifier for the student.
            config: {meta: {required: true}}
          - name: entry_term
            data_type: string
            description: The student's first term at the college.
            config: {meta: {format: term}}
          - name: entry_type
            data_type: string
            description: first_time, transfer or readmit.
            config: {meta: {codes: entry_type}}
          - name: credential_sought
            data_type: string
            description: certificate, associate, bachelor or none.
            config: {meta: {codes: credential}}
          - {name: sex, data_type: string, description: As the college records it.}
          - {name: race, data_type: string, description: As the college records it.}
          - name: age_at_entry
            data_type: double
            description: Age in years.
            config: {meta: {range: [5, 120], attribute: age}}
          - name: age_band
            data_type: string
            description: Age group at entry.
            config: {meta: {attribute: age}}
          - {name: is_international, data_type: boolean, description: An international student.}
          - {name: is_first_generation, data_type: boolean, description: First in the family at college.}

      - name: enrollments
        description: One row per student and term registered.
        config: {meta: {required: true, key: [student_id, term]}}
        columns:
          - *student_id
          - &term
            name: term
            data_type: string
            description: The term.
            config: {meta: {required: true, format: term}}
          - name: level
            data_type: string
            description: undergraduate, graduate or dual_enrollment.
            config: {meta: {codes: level}}
          - &credits_attempted
            name: credits_attempted
            data_type: double
            description: Credits registered for.
            config: {meta: {range: [0, 200]}}
          - &credits_earned
            name: credits_earned
            data_type: double
            description: Credits earned.
            config: {meta: {range: [0, 200]}}
          - name: term_gpa
            data_type: double
            description: The term's GPA.
            config: {meta: {range: [0, 5]}}
          - name: standing
            data_type: string
            description: good, warning, probation or dismissed, after the term's grades.
            config: {meta: {codes: standing}}
          - {name: is_deans_list, data_type: boolean, description: On the dean's list for the term.}
          - {name: major, data_type: string, description: Primary major., config: {meta: {is_program: true}}}
          - &cip_code
            name: cip_code
            data_type: string
            description: The program's CIP code, stored as `11.0701`.
            config: {meta: {format: cip, is_program: true}}
          - name: school
            data_type: string
            description: School or college within the institution.
            config: {meta: {is_program: true}}
          - {name: campus, data_type: string, description: Campus.}

      - name: degrees
        description: One row per award. It may be empty.
        config: {meta: {required: true}}
        columns:
          - *student_id
          - *term
          - name: award_level
            data_type: string
            description: certificate, associate or bachelor.
            config: {meta: {codes: award_level}}
          - *cip_code

      - name: admissions
        description: One row per student.
        config: {meta: {key: [student_id]}}
        columns:
          - *student_id
          - name: hs_gpa
            data_type: double
            description: High school GPA, on one scale for all students.
            config: {meta: {range: [0, 150]}}
          - name: hs_tier
            data_type: double
            description: The college's rating of the high school.
            config: {meta: {attribute: high_school}}
          - name: high_school_code
            data_type: string
            description: The high school.
            config: {meta: {attribute: high_school}}
          - name: sat_math
            data_type: double
            description: SAT math score.
            config: {meta: {range: [200, 800], attribute: test_scores}}
          - name: sat_verbal
            data_type: double
            description: SAT verbal score.
            config: {meta: {range: [200, 800], attribute: test_scores}}
          - name: act_composite
            data_type: double
            description: ACT composite score.
            config: {meta: {range: [1, 36], attribute: test_scores}}
          - {name: took_ap_courses, data_type: boolean, description: Took AP courses.}
          - {name: is_early_action, data_type: boolean, description: Applied early action.}
          - {name: is_early_decision, data_type: boolean, description: Applied early decision.}
          - {name: is_early_deferral, data_type: boolean, description: Deferred from early admission.}
          - {name: was_waitlisted, data_type: boolean, description: Was waitlisted.}
          - {name: is_athlete, data_type: boolean, description: An athlete at entry.}
          - name: home_zip
            data_type: string
            description: Home postal code.
            config: {meta: {attribute: home}}
          - name: distance_miles
            data_type: double
            description: Miles from home.
            config: {meta: {range: [0, 15000], attribute: home}}
          - name: transfer_credits
            data_type: double
            description: Credits brought at entry.
            config: {meta: {range: [0, 1000]}}

      - name: financial_aid
        description: One row per student and term.
        config: {meta: {key: [student_id, term]}}
        columns:
          - *student_id
          - *term
          - {name: merit_amount, data_type: double, description: Merit aid for the term.}
          - {name: aid_rating, data_type: double, description: The college's rating of need.}
          - {name: filed_fafsa, data_type: boolean, description: Applied for federal aid.}
          - {name: is_pell, data_type: boolean, description: Receives a Pell grant.}

      - name: housing
        description: One row per resident and term.
        config: {meta: {key: [student_id, term]}}
        columns:
          - *student_id
          - *term
          - {name: building, data_type: string, description: Residence hall.}
          - {name: room, data_type: string, description: Room within the building.}

      - name: courses
        description: One row per student, term and section.
        config: {meta: {key: [student_id, term, course, section]}}
        columns:
          - *student_id
          - *term
          - {name: course, data_type: string, description: The course.}
          - {name: section, data_type: string, description: The section.}
          - {name: grade, data_type: string, description: A grade in the grade_points seed.}
          - *credits_attempted
          - *credits_earned

      - name: transfers_out
        description: One row per student and term seen at another college.
        columns:
          - *student_id
          - *term
          - name: reported_term
            data_type: string
            description: When the college learnt of it.
            config: {meta: {format: term}}

      - name: cohort_exclusions
        description: One row per student excluded from official cohorts.
        config: {meta: {key: [student_id]}}
        columns:
          - *student_id
          - {name: reason, data_type: string, description: Why.}
