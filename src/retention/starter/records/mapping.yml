# Put the college's exports in this folder. templates/ has the header of each table.
# Where your names, codes or terms differ from those, say so here. For example:
#
# columns:
#   student_id: SPRIDEN_ID
# terms:
#   YYYY10: Fall YYYY-1
#   YYYY20: Spring YYYY
# tables:
#   enrollments:
#     file: term_summary.xlsx
#     columns: {term: TERM_CODE, term_gpa: GPA}
#     codes:
#       standing: {GS: good, P1: probation}
