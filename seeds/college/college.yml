version: 2

seeds:
  - name: cip_families
    description: One row per two-digit CIP family. Edit `is_stem` to match local reporting.
    config:
      column_types: {cip_family: string, is_stem: boolean}
    columns:
      - {name: cip_family, description: First two digits of a CIP code., data_tests: [unique]}
      - {name: family_name, description: A short name for the family.}
      - {name: is_stem, description: Whether the family counts as STEM.}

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

  - name: next_steps
    description: One row per topic of a reason, with what an advisor might do. Edit it to suit.
    columns:
      - name: topic
        description: A topic of feature_labels, or `other` for the rest.
        data_tests: [unique]
      - {name: next_step, description: The suggestion in the advisors' list.}

  - name: extra_feature_labels
    description: >
      One row per extra feature that should have words of your own. The columns are those of
      feature_labels, and any but `feature` may be empty.
    config:
      column_types:
        feature: string
        topic: string
        change: string
        label: string
        sentence: string
        sentence_if_zero: string
        sentence_if_negative: string
        sentence_if_missing: string
    columns:
      - {name: feature, description: The column's name., data_tests: [unique]}
