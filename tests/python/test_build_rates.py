"""The rates of a college that is small enough to count on paper."""

import duckdb
import pandas as pd
import pytest
from warehouse import build, write_files

from retention.terms import Term

FALL_2015 = 2 * 2015
CIP_CODES = {"Physics": "40.0801", "Applied Physics": "40.0801", "Math": "27.0101"}
CIP_CODES |= {"History": "54.0101", "Undeclared": ""}
# Each starts in Physics: their semesters, counted from Fall 2015, and their later major.
CAREERS = {
    "on time": (range(8), "Physics"),
    "last summer": (range(8), "Applied Physics"),
    "ninth semester": (range(9), "Math"),
    "thirteenth semester": (range(13), "History"),
    "skips second fall": ([0, 1, 3], "Physics"),
    "moves": ([0, 1], "Physics"),
    "vanishes": ([0], "Physics"),
    "serves": ([0], "Physics"),
    "serves later": (range(4), "Undeclared"),
    "finishes in a year": ([0, 1], "Physics"),
    "part-time": ([0, 2], "Physics"),
    "transfer": ([0], "Physics"),
    "associate": ([0], "Physics"),
    "deferred": ([1], "Physics"),
    "spring": ([1, 2], "Physics"),
    "newest": ([12], "Physics"),
}
ENTRIES = {
    "last summer": "Summer 2015,,",
    "transfer": "Fall 2015,transfer,bachelor",
    "associate": "Fall 2015,first_time,associate",
    "spring": "Spring 2016,first_time,bachelor",
    "newest": "Fall 2021,first_time,bachelor",
}


def enrollments():
    yield "student_id,term,credits_attempted,major,cip_code"
    for student, (semesters, later_major) in CAREERS.items():
        for semester in semesters:
            major = later_major if semester else "Physics"
            credits = 11 if student == "part-time" or semester else 12
            term = Term.of_semester(FALL_2015 + semester)
            yield f"{student},{term},{credits},{major},{CIP_CODES[major]}"


@pytest.fixture(scope="module")
def query(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rates")
    records = write_files(
        folder / "records",
        students="student_id,entry_term,entry_type,credential_sought\n"
        + "".join(f"{s},{ENTRIES.get(s, 'Fall 2015,first_time,bachelor')}\n" for s in CAREERS),
        enrollments="\n".join(enrollments()) + "\n",
        degrees="student_id,term\non time,Spring 2019\nlast summer,Summer 2019\n"
        "ninth semester,Fall 2019\nthirteenth semester,Fall 2021\nfinishes in a year,Spring 2016\n",
        transfers_out="student_id,term\nmoves,Fall 2016\nvanishes,Fall 2021\n",
        cohort_exclusions="student_id,reason\nserves,army\nserves later,navy\nnewest,mission\n",
    )
    marts = ["+retention_rates", "+cohort_steps", "+term_persistence", "+stem_flows"]
    build(folder, records, "--select", *marts, as_of_term="Fall 2021")
    with duckdb.connect(folder / "build/warehouse.duckdb", read_only=True) as warehouse:
        yield lambda sql: warehouse.sql(sql).to_arrow_table().to_pylist()


def rates(query, cohort, group):
    (row,) = query(f"from retention_rates where cohort = '{cohort}' and group_name = '{group}'")
    return pd.Series(row)


def test_first_year_retention_follows_ipeds(query):
    full_time = rates(query, "Fall 2015", "full_time")
    assert list(full_time[["students", "excluded_1_year", "adjusted_cohort"]]) == [10, 1, 9]
    assert full_time["retention_rate"] == 6 / 9
    assert full_time["persistence_rate"] == 8 / 9
    part_time = rates(query, "Fall 2015", "part_time")
    assert list(part_time[["students", "persistence_rate", "retention_rate"]]) == [1, 0, 1]


def test_leavers_are_split_by_what_is_known_at_the_as_of_moment(query):
    full_time = rates(query, "Fall 2015", "full_time")
    leavers = full_time.filter(regex="transferred|returned_later|no_enrollment_found")
    assert list(leavers.filter(like="1_year")) == [1, 1, 1]
    assert list(leavers.filter(like="6_years")) == [1, 0, 2]


def test_graduation_counts_the_last_summer_but_not_the_next_fall(query):
    full_time = rates(query, "Fall 2015", "full_time")
    assert full_time["graduation_rate_4_years"] == 3 / 8
    assert full_time["graduation_rate_6_years"] == 4 / 8
    assert full_time["enrolled_6_years"] == 1


def test_what_is_not_yet_knowable_is_null(query):
    newest = rates(query, "Fall 2021", "all students").dropna()
    assert list(newest.index) == ["cohort", "cohort_order", "group_type", "group_name", "students"]
    spring = rates(query, "Spring 2016", "all students")
    assert (spring["graduation_rate_4_years"], spring["graduation_rate_6_years"]) == (0, None)
    steps = query("from cohort_steps where cohort = 'Fall 2021' order by step_number")
    assert [step["students_remaining"] for step in steps] == [1, 1, 1, 1, None, None]


def test_the_steps_lead_from_the_entrants_to_the_retained(query):
    steps = query("from cohort_steps where cohort = 'Fall 2015' order by step_number")
    assert [step["students_removed"] for step in steps] == [0, 1, 1, 1, 1, 3]
    assert [step["students_remaining"] for step in steps] == [14, 13, 12, 11, 10, 7]
    assert (steps[-1]["full_time_remaining"], steps[-1]["part_time_remaining"]) == (6, 1)


def test_each_student_left_out_has_a_reason(query):
    students = pd.DataFrame(query("from student_cohorts")).set_index("student_id")
    assert dict(students.query("ipeds_step != 'in_cohort'")["ipeds_step"]) == {
        "associate": "not_seeking_bachelors",
        "deferred": "not_registered_at_entry",
        "spring": "spring_entrant",
        "transfer": "not_first_time",
    }
    assert dict(students["exclusion_reason"].dropna()) == {"serves": "army", "serves later": "navy"}


def test_graduates_are_not_expected_to_persist(query):
    terms = {row["term"]: row for row in query("from term_persistence where group_type='overall'")}
    spring = pd.Series(terms["Spring 2016"])
    assert list(spring["students":]) == [10, 1, 6, 1, 1, 1, 6 / 9]
    assert (terms["Fall 2021"]["students"], terms["Fall 2021"]["persistence_rate"]) == (2, None)


def test_stem_starters_take_one_path_each(query):
    flows = pd.DataFrame(query("from stem_flows")).set_index("years_after_entry")
    paths = ["stayed", "switched_within_stem", "left_stem", "left_college", "major_unknown"]
    assert list(flows.loc[1, paths]) == [4, 1, 1, 7, 1]
    assert list(flows.loc[6, paths]) == [3, 1, 1, 8, 0]
    assert list(flows["last_cohort"]) == ["Spring 2016", "Spring 2016", "Fall 2015"]
    assert flows.loc[6, "stayed_share"] == 3 / 13
