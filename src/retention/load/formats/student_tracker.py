"""The National Student Clearinghouse's StudentTracker detail report."""

from retention.load.formats.workbench import Workbench, layout, text
from retention.load.mapping import Source, StudentTracker

_DETAIL = layout(
    "student_tracker",
    *map(text, ["record_found_y_n", "college_code_branch", "enrollment_status"]),
    *map(text, ["enrollment_begin", "enrollment_end"]),
)
# `Your Unique Identifier` may hold an SSN, so it is never read.
_HEADERS = {"student_id": ["Requester Return Field", "Requestor Return Field"]}

_SEMESTERS = r"""
    create macro as_day(text) as
        try_strptime(replace(regexp_extract(text, '^(19|20)\d\d-?\d\d-?\d\d'), '-', ''), '%Y%m%d');
    create macro college(code) as lpad(regexp_extract(code, '^\d+'), 6, '0');
    -- The middle of each semester, which no summer or winter session reaches.
    create table semesters as
    select season || ' ' || year as term, make_date(year, month, 15) as first_day,
        make_date(year, month + 2, 15) as last_day
    from range(1900, 2100) as years (year), (values ('Spring', 2), ('Fall', 9)) as _ (season, month)
"""
_OVERLAPS = "as_day(enrollment_begin) <= last_day and as_day(enrollment_end) >= first_day"

TABLES = {
    "transfers_out": f"""
        select
            -- The Clearinghouse ends the field with an underscore.
            rtrim(student_id, '_') as student_id, term, reported_term, source_file, source_line
        from student_tracker inner join semesters on {_OVERLAPS} cross join settings
    """
}


def prepare(settings: StudentTracker, bench: Workbench) -> None:
    bench.read((_DETAIL, Source(file=settings.file, columns=_HEADERS)))
    bench.database.execute(_SEMESTERS)
    bench.database.execute(
        "create table settings as select ? as own_code, ?::text as reported_term",
        [settings.college_code, settings.reported_term],
    )
    bench.set_aside(
        _DETAIL.name,
        {
            "The Clearinghouse found no record of the student.": "upper(record_found_y_n) = 'N'",
            "Rows are about this college.": (
                "college(college_code_branch) = (select college(own_code) from settings)"
            ),
            "Rows give no enrollment dates, as for an award.": (
                "enrollment_begin is null and enrollment_end is null"
            ),
            # A blank status is one that the other college withholds.
            "The student had withdrawn, was on leave or had died.": (
                "upper(enrollment_status) in ('W', 'A', 'D')"
            ),
        },
    )
    faults = {
        "Enrollment Begin and End must be dates in order. Write them like 20240826.": (
            "not coalesce(as_day(enrollment_begin) <= as_day(enrollment_end), false)"
        ),
        "College Code/Branch cannot be read. Write it like 001234-00.": (
            r"not coalesce(regexp_full_match(college_code_branch, '\d{1,6}-\w\w'), false)"
        ),
    }
    bench.refuse({_DETAIL.name: faults})
    outside = f"not exists (select 1 from semesters where {_OVERLAPS})"
    bench.set_aside(_DETAIL.name, {"The enrollment is outside Fall and Spring.": outside})
