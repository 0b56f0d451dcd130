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

  - name: cip_families
    description: One row per two-digit CIP family. Edit `is_stem` to match local reporting.
    config:
      column_types: {cip_family: string, is_stem: boolean}
    columns:
      - {name: cip_family, description: First two digits of a CIP code., data_tests: [unique]}
      - {name: family_name, description: A short name for the family.}
      - {name: is_stem, description: Whether the family counts as STEM.}

  - name: code_spellings
    description: >
      One row per accepted spelling of a code. The loader compares spellings without case,
      spaces or punctuation. Add a row to accept a local one.
    config:
      column_types: {spelling: string, code: string}
    columns:
      - {name: code_list, description: The list that input columns name in `codes`.}
      - {name: spelling, description: The code as a file may write it.}
      - {name: code, description: The code as the warehouse stores it.}

  - name: feature_labels
    description: One row per column of `features` that the models may use.
    config:
      column_types: {position: integer, attribute: string}
    columns:
      - name: position
        description: Of features that carry the same information, a model keeps the earliest.
        data_tests: [unique]
      - {name: feature, description: The column's name., data_tests: [unique]}
      - name: kind
        description: "`number` or `category`. Flags are numbers."
      - name: attribute
        description: Shared by features that describe one attribute, which are protected together.
      - {name: label, description: The feature in plain words.}

  - name: grade_points
    description: One row per course grade. A grade that is not listed is reported and not counted.
    config:
      column_types: {grade: string, points: double}
    columns:
      - {name: grade, description: The grade in upper case., data_tests: [unique]}
      - {name: points, description: Its grade points; empty when it carries none.}
      - {name: result, description: "`passed`, `failed`, `withdrew` or `ungraded`."}

  - name: minority_races
    description: One row per race that settles `is_minority`. For any other value it is null.
    columns:
      - {name: race, description: A value of students.race in lower case., data_tests: [unique]}
      - {name: is_minority, description: Whether it is a minority group in the United States.}
