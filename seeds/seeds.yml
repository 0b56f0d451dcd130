version: 2

seeds:
  - name: act_to_sat
    description: >
      One row per ACT composite, with its SAT total in the 2018 concordance of ACT and the
      College Board. The concordance starts at 9; lower composites take that row's total.
    config:
      column_types: {act_composite: integer, sat_total: integer}
    columns:
      - {name: act_composite, description: ACT composite score., data_tests: [unique]}
      - {name: sat_total, description: The matching SAT total.}

  - name: code_spellings
    description: >
      One row per accepted spelling of a code. The loader compares spellings without case,
      spaces or punctuation. Local ones go in mapping.yml.
    config:
      column_types: {spelling: string, code: string}
    columns:
      - {name: code_list, description: The list that input columns name in `codes`.}
      - {name: spelling, description: The code as a file may write it.}
      - {name: code, description: The code as the warehouse stores it.}

  - name: feature_labels
    description: One row per column of `features` that the models may use.
    config:
      column_types:
        position: integer
        change: string
        sentence: string
        sentence_if_zero: string
        sentence_if_negative: string
        sentence_if_missing: string
    columns:
      - name: position
        description: Of features that carry the same information, a regression keeps the earliest.
      - {name: feature, description: The column's name., data_tests: [unique]}
      - {name: topic, description: The features of one topic make one reason.}
      - name: change
        description: >
          A feature whose sentence is used instead when it is below 0 and the reason raises the
          risk, or above 0 and the reason lowers it.
      - {name: label, description: The feature in plain words.}
      - name: sentence
        description: >
          The reason for a value that is text, true or above 0. Columns go in braces, with Python's
          formats. Without a sentence, the reason is the label and the value.
      - {name: sentence_if_zero, description: The reason for 0 or false.}
      - {name: sentence_if_negative, description: The reason for a value below 0.}
      - {name: sentence_if_missing, description: The reason when there is no value.}

  - name: extract_checks
    description: One row per check of the extract, with the words of its message.
    columns:
      - {name: check_name, description: The start of a finding's name.}
      - {name: table_name, description: The input table at fault.}
      - {name: consequence, description: What the fault does to the results.}
      - {name: remedy, description: What to do about it.}

  - name: extract_rules
    description: >
      One row per count that a whole extract keeps steady. Each limit is a share of the expected
      count, and 0 turns it off.
    config:
      column_types:
        {fixed_usual: double, stop_below: double, stop_below_if_past: double, note_below: double}
    columns:
      - {name: measure, description: A measure in int_extract_measures.}
      - {name: check_name, description: The check that a shortfall raises.}
      - {name: counted, description: The measure in words.}
      - {name: fixed_usual, description: "The usual share, where other years must not set it."}
      - {name: stop_below, description: The limit that stops the build in the as-of semester.}
      - {name: stop_below_if_past, description: The limit that stops it in an earlier semester.}
      - {name: note_below, description: The limit for a serious finding that does not stop it.}
