version: 2

models:
  - name: rough_semesters
    description: One row per student, term and point. An example of an extra feature file.
