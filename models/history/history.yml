version: 2

models:
  - name: int_latest_revisions
    description: One row per student and moment published before, from its last revision.

  - name: int_first_published
    description: >
      One row per student and moment published before, with the first scores and the outcomes known
      now.
