import re

import pytest
from loading import NO_FILES, load, problems, rows_of, set_aside
from warehouse import PROJECT


def test_the_banner_example_in_the_docs_loads(tmp_path):
    page = (PROJECT / "docs/your-data.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"`([\w./]+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL))
    records = load(tmp_path, files, **NO_FILES)
    assert rows_of(records, "students", "student_id", "entry_term", "entry_type") == [
        ("00412", "Fall 2023", "first_time"),
        ("00977", "Spring 2024", "transfer"),
    ]
    assert rows_of(records, "enrollments", "term", "term_gpa", "standing") == [
        ("Fall 2023", 3.4, "good"),
        ("Spring 2024", 1.8, "probation"),
        ("Spring 2024", 3.9, None),
    ]
    assert rows_of(records, "degrees", "student_id", "term", "award_level") == [
        ("00977", "Summer 2024", "bachelor")
    ]
    assert set_aside(records) == [("SHRDGMR.csv", 2, 1, "DEGS_CODE is not AW.")]


def test_a_term_given_in_full_overrides_a_rule(tmp_path):
    mapping = "terms:\n  2218: Summer 2021\n  2YY8: Fall YYYY\n  2YY1: spring YYYY"
    enrollments = "student_id,term\n7,2248\n7,2251.0\n7,2218\n"
    records = load(tmp_path, mapping=mapping, enrollments=enrollments)
    assert rows_of(records, "enrollments", "term") == [
        ("Fall 2024",),
        ("Spring 2025",),
        ("Summer 2021",),
    ]


def test_names_and_codes_in_the_mapping_stay_text(tmp_path):
    mapping = """
    tables:
      students:
        columns: {is_international: NO, x_club: 010}
        codes:
          is_international: {NO: no, 01: yes, 1: "", "": no}
    """
    students = "student_id,NO,010\n007,01,a\n7,no,b\n8,1,c\n9,,d\n"
    records = load(tmp_path, mapping=mapping, students=students)
    assert rows_of(records, "students", "is_international", "x_club") == [
        (True, "a"),
        (False, "b"),
        (None, "c"),
        (False, "d"),
    ]


def test_a_local_name_comes_before_a_column_with_the_contracts_name(tmp_path):
    enrollments = "student_id,Term,Term Code\n7,First,FA19\n"
    records = load(tmp_path, mapping="columns: {term: TERM_CODE}", enrollments=enrollments)
    assert rows_of(records, "enrollments", "term") == [("Fall 2019",)]


@pytest.mark.parametrize(
    ("mapping", "said"),
    [
        ("tabels: {}", "tabels is not a setting"),
        ("- students", "the file must hold lines like"),
        ("tables: {enrolments: {}}", "Did you mean enrollments?"),
        ("tables: {students: {columns: {gender: sex}}}", "gender is not a column of students"),
        ("tables: {students: {columns: {sex: GENDR}}}", "has no column GENDR, which mapping.yml"),
        ("tables: {housing: {file: rooms.csv}}", "has no rooms.csv"),
        ("tables: {housing: {columns: {room: BED}}}", "has no housing file"),
        ("tables: {enrollments: {only: {term: FA}}}", "No row of enrollments.csv has the term"),
        ("tables: {enrollments: {only: {status: EL}}}", "has no column status, which `only`"),
        ("terms: {YYYY10: Fall 2019}", "terms cannot read YYYY10"),
        ("terms:\n  10: Fall 2019\n  10: Fall 2020", "line 3 repeats 10"),
        ("terms:\n\t10: Fall 2019", "line 2 cannot be read"),
        ("encoding: ansi-ish", "is not an encoding"),
    ],
)
def test_a_slip_in_the_mapping_is_named(tmp_path, mapping, said):
    [problem] = problems(tmp_path, mapping=mapping)
    assert said in problem
