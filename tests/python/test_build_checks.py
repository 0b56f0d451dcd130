"""A faulty extract stops the build, and a real change at the college does not.

One partial build compiles the checks. Each case edits the loaded records and reruns that SQL.
"""

import json
from graphlib import TopologicalSorter

import duckdb
import pytest
from warehouse import build

NOW = "Fall 2025"


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    out = tmp_path_factory.mktemp("checks")
    build(out, None, "--select", "+int_extract_checks", demo_students=5000, as_of_term=NOW)
    nodes = json.loads((out / "target/manifest.json").read_bytes())["nodes"]
    parents = {
        name: node["depends_on"]["nodes"]
        for name, node in nodes.items()
        if node["resource_type"] == "model" and node.get("compiled")
    }
    models = [nodes[name] for name in TopologicalSorter(parents).static_order() if name in parents]
    return out / "build/warehouse.duckdb", [
        f"create or replace {model['config']['materialized']} {model['relation_name']} "
        f"as {model['compiled_code']}"
        for model in models
    ]


@pytest.fixture
def findings(compiled):
    path, models = compiled

    def after(*edits):
        # Closing without a commit undoes the edits.
        with duckdb.connect(path, config={"threads": 1}) as warehouse:
            warehouse.begin()
            for statement in [*edits, *models]:
                warehouse.execute(statement)
            return warehouse.sql("from int_extract_checks").df().set_index("finding")

    return after


def some(percent):
    return f"md5_number(student_id) % 100 < {percent}"


def entered(term):
    return f"student_id in (select student_id from input.students where entry_term = '{term}')"


def since(year):
    """From that year's Fall on."""
    later = f"year > {year} or (year = {year} and season = 'Fall')"
    return f"term in (select term from input.terms where {later})"


def delete(table, *conditions):
    return f"delete from input.{table} where ({') and ('.join(conditions)})"


def update(table, change, *conditions):
    return f"update input.{table} set {change} where ({') and ('.join(conditions)})"


def as_at(term, point):
    return update("settings", f"as_of_term = '{term}', as_of_point = '{point}'", "true")


IN_NOW, IN_2022 = f"term = '{NOW}'", "term = 'Spring 2022'"
CONTINUING = f"not {entered(NOW)}"
FIRST_TIME = "student_id in (select student_id from input.students where entry_type = 'first_time')"
NEW_ID = "student_id = 'N' || student_id"
DATED = ["enrollments", "degrees", "financial_aid", "housing"]

FAULTS = {
    "registration is open": (
        [delete("enrollments", IN_NOW, some(25))],
        {"short_roster_fall_2025": "continuing students are registered in Fall 2025"},
    ),
    "no entrants yet": (
        [delete("enrollments", entered(NOW))],
        {"missing_entrants_fall_2025": "Only 0 "},
    ),
    "transfers but no freshmen yet": (
        [delete("enrollments", entered(NOW), FIRST_TIME)],
        {"missing_entrants_fall_2025": "Only 0 first-time students"},
    ),
    "only entrants so far": (
        [delete("enrollments", IN_NOW, CONTINUING)],
        {"short_roster_fall_2025": "Only 0 continuing students"},
    ),
    "a missing semester": (
        [delete("enrollments", IN_2022)],
        {"missing_semester_spring_2022": "no student in Spring 2022, and resumes in Fall 2022"},
    ),
    "a semester cut a little short": (
        [delete("enrollments", IN_2022, some(16))],
        {"short_roster_spring_2022": "here the semesters before and after"},
    ),
    "the first Spring cut short": (
        [delete("enrollments", "term = 'Spring 2017'", some(50))],
        {"short_roster_spring_2017": "are registered in Spring 2017"},
    ),
    "a year with a tenth of its degrees": (
        [delete("degrees", "term in ('Fall 2023', 'Spring 2024', 'Summer 2024')", some(90))],
        {"missing_degrees_fall_2023": "first degrees", "missing_degrees_spring_2024": "Export"},
    ),
    "no degrees at all": (
        [delete("degrees", "true"), as_at("Fall 2020", "census")],
        {"missing_degrees_spring_2020": "Only 0 first degrees are awarded in the year that ends"},
    ),
    "grades are in but degrees are not": (
        [delete("degrees", "term = 'Spring 2025'"), as_at("Spring 2025", "grades")],
        {"missing_degrees_spring_2025": "build as at that semester's census"},
    ),
    "a semester's degrees have other IDs": (
        [update("degrees", NEW_ID, "term in ('Spring 2024', 'Summer 2024')")],
        {"missing_degrees_spring_2024": "Only 0 first degrees"},
    ),
    "IDs change format": (
        [update(table, NEW_ID, since(2025)) for table in DATED],
        {"changed_ids_fall_2025": "-999999 return in Fall 2025", "short_roster_fall_2025": "Only"},
    ),
    "a tenth of the IDs lose a leading zero": (
        [update(table, "student_id = '0' || student_id", some(10)) for table in DATED]
        + [update(table, "student_id = ltrim(student_id, '0')", since(2025)) for table in DATED],
        {"changed_ids_fall_2025": "IDs shaped like 0A"},
    ),
    "GPAs move to five points": (
        [update("enrollments", "term_gpa = term_gpa * 1.25", since(2023))],
        {"changed_gpa_scale_fall_2023": "reach 5.0 in Fall 2023, against 4.0 in Spring 2023"},
    ),
    "GPAs become shares": (
        [update("enrollments", "term_gpa = term_gpa / 4", since(2023))],
        {"changed_gpa_scale_fall_2023": "reach 1.0 in Fall 2023"},
    ),
    "high school GPAs become percentages": (
        [update("admissions", "hs_gpa = hs_gpa * 25", entered(NOW))],
        {"changed_hs_gpa_scale_fall_2025": "reach 100.0 in Fall 2025"},
    ),
    "half of the aid": (
        [delete("financial_aid", IN_NOW, some(50))],
        {"partial_aid_fall_2025": "The rest count as having no aid"},
    ),
    "an earlier semester's aid has other IDs": (
        [update("financial_aid", NEW_ID, IN_2022)],
        {"partial_aid_spring_2022": "the same IDs as enrollments"},
    ),
    "entrants have no rooms yet": (
        [delete("housing", entered(NOW))],
        {"partial_housing_fall_2025": "Only 0 new students have a housing record"},
    ),
}

REAL_CHANGES = {
    "nothing": [],
    "a class of 40%": [delete(table, entered(NOW), some(60)) for table in DATED],
    "a class of half, now graduated": [
        delete(table, entered("Fall 2019"), some(50)) for table in DATED
    ],
    "15% more leave this year": [delete("enrollments", IN_NOW, CONTINUING, some(15))],
    "15% more left in an earlier year": [
        delete(table, since(2021), some(15), f"not {entered('Fall 2021')}") for table in DATED
    ],
    "new students get longer IDs": [
        update(table, NEW_ID, entered(NOW)) for table in [*DATED, "students"]
    ],
    "a lenient semester": [update("enrollments", "term_gpa = least(4, term_gpa + 0.6)", IN_2022)],
    "a hard semester": [update("enrollments", "term_gpa = term_gpa - 0.5", IN_2022)],
    "the A+ comes in": [update("enrollments", "term_gpa = term_gpa * 4.33 / 4", since(2023))],
    "degrees are conferred only in Spring": [
        update(
            "degrees",
            "term = 'Spring ' || (right(term, 4)::int + 1)",
            "term like 'Fall%'",
        )
    ],
    "half of the halls once closed": [delete("housing", IN_2022, some(50))],
    "housing records start late": [delete("housing", f"not {since(2023)}")],
    "the next roster is still open": [delete("enrollments", "term = 'Spring 2026'", some(80))],
    "degrees are not in by the census": [delete("degrees", IN_NOW)],
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_stops_the_build_with_its_name_and_remedy(findings, fault):
    edits, expected = FAULTS[fault]
    problems = findings(*edits)["problem"].dropna()
    assert set(problems.index) == set(expected)
    for name, words in expected.items():
        assert words in problems[name]
        assert f"add {name} to the accepted_findings setting" in problems[name]


@pytest.mark.parametrize("change", REAL_CHANGES)
def test_a_real_change_builds(findings, change):
    assert list(findings(*REAL_CHANGES[change])["problem"].dropna()) == []


def test_a_smaller_shortfall_is_reported_without_stopping(findings):
    found = findings(*REAL_CHANGES["15% more leave this year"])
    assert list(found.index) == ["short_roster_fall_2025"]
    assert found["action"].iloc[0].startswith("Read as recorded.")


def test_a_steadily_low_count_of_degrees_is_reported_without_stopping(findings):
    found = findings(delete("degrees", some(60)))
    assert found["problem"].isna().all()
    assert "left with no timely degree" in found["issue"]["few_degrees"]


def test_a_fault_in_many_semesters_is_explained_twice_and_then_only_named(findings):
    problems = findings(delete("degrees", "true"))["problem"].dropna()
    assert problems.str.contains("Export degrees again").sum() == 2
    assert problems["missing_degrees_spring_2025"] == "Likewise missing_degrees_spring_2025."


def test_faults_come_together_and_each_is_accepted_by_name(findings):
    faults = ["a missing semester", "GPAs move to five points", "half of the aid"]
    edits = [edit for fault in faults for edit in FAULTS[fault][0]]
    found = findings(*edits, "insert into input.accepted_findings values ('partial_aid_fall_2025')")
    assert list(found["problem"].dropna().index) == [
        "missing_semester_spring_2022",
        "changed_gpa_scale_fall_2023",
    ]
    assert found["action"]["partial_aid_fall_2025"].startswith("Accepted")


def test_missing_degrees_from_before_the_training_years_are_only_reported(findings):
    fault = delete("degrees", "term in ('Spring 2022', 'Summer 2022')")
    stops = [
        findings(fault, update("settings", f"training_years = {years}", "true"))["problem"].notna()
        for years in (4, 3)
    ]
    assert [stop["missing_degrees_spring_2022"] for stop in stops] == [True, False]
