version: 2

models:
  - name: survival_curves
    description: >
      One row per group of spells and registered semester. For a share of students who drop out, use
      dropout_incidence.
    data_tests:
      - has_grain:
          arguments: {columns: [group_type, group_name, semester_number]}
      - holds_probabilities:
          arguments: {columns: [kaplan_meier, dropout_incidence, graduation_incidence]}
      - never_rises:
          arguments: {value: kaplan_meier, curve: [group_type, group_name], time: semester_number}
    columns:
      - name: group_type
        data_type: string
        description: "`overall`, `entry_type`, `major`, `stem` or `cohort`, each as at entry."
      - name: group_name
        data_type: string
        description: The group.
      - name: semester_number
        data_type: integer
        description: Registered semesters since entry, from 1.
      - name: at_risk
        data_type: integer
        description: Spells that lasted at least this long.
      - name: dropouts
        data_type: integer
        description: Spells that ended here in dropout.
      - name: graduations
        data_type: integer
        description: Spells that ended here in graduation.
      - name: censored
        data_type: integer
        description: Spells that ended here at the cut-off.
      - name: kaplan_meier
        data_type: double
        description: >
          Kaplan-Meier survival, with graduates censored. One minus it overstates dropout.
      - name: kaplan_meier_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: kaplan_meier_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: nelson_aalen
        data_type: double
        description: Nelson-Aalen cumulative hazard of dropout.
      - name: nelson_aalen_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: nelson_aalen_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: dropout_incidence
        data_type: double
        description: Aalen-Johansen share of entrants who have dropped out by this semester.
      - name: dropout_incidence_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: dropout_incidence_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: graduation_incidence
        data_type: double
        description: Aalen-Johansen share who have graduated by this semester without a dropout.
      - name: graduation_incidence_lower
        data_type: double
        description: Lower end of its 95% interval.
      - name: graduation_incidence_upper
        data_type: double
        description: Upper end of its 95% interval.
      - name: transferred_incidence
        data_type: double
        description: >
          The part of dropout_incidence who were next seen at another college. Null when no
          transfer is known.
      - name: returned_later_incidence
        data_type: double
        description: The part who were next seen back here.
      - name: no_enrollment_found_incidence
        data_type: double
        description: The part who have not been seen anywhere by the as-of moment.
