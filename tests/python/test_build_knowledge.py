"""A score uses only what the college knew at that moment."""

import numpy as np
import pandas as pd
import pytest
from warehouse import build, published

from retention.simulate.college import simulate, write_csv

RESULTS = {
    "enrollments": ["credits_earned", "term_gpa", "standing", "is_deans_list"],
    "courses": ["grade", "credits_earned"],
}
SEASONS = {"Spring": 0, "Summer": 1, "Fall": 2}


@pytest.fixture(scope="module")
def college():
    return simulate(4000, seed=7)


def time_of(terms, college):
    """Worked out apart from the warehouse's own calendar."""
    names = {row.term: f"{row.season} {row.year}" for row in college["terms"].itertuples()}
    season_and_year = terms.replace(names).str.split(expand=True)
    return 3 * season_and_year[1].astype(int) + season_and_year[0].map(SEASONS)


def unknown_parts(college, term, point):
    """For each table: the rows not yet known, and the rows whose results are not."""
    now = time_of(pd.Series([term]), college)[0]
    last_graded = now if point == "grades" else now - 1
    students = college["students"]
    not_entered = students["student_id"][time_of(students["entry_term"], college) > now]
    for name, table in college.items():
        if name == "terms":
            continue
        if "term" not in table:
            yield name, table["student_id"].isin(not_entered), pd.Series(False, table.index)
            continue
        time = time_of(table.get("reported_term", table["term"]), college)
        is_result = name in ("degrees", "transfers_out")
        yield name, time > (last_graded if is_result else now), time > last_graded


def deleted(college, term, point):
    tables = {name: table.copy() for name, table in college.items()}
    for name, is_unknown, is_ungraded in unknown_parts(college, term, point):
        for column in RESULTS.get(name, []):
            tables[name][column] = tables[name][column].mask(is_ungraded)
        tables[name] = tables[name][~is_unknown]
    return tables


def scrambled(college, term, point):
    rng = np.random.default_rng(0)
    tables = {name: table.copy() for name, table in college.items()}
    for name, is_unknown, is_ungraded in unknown_parts(college, term, point):
        table = tables[name]
        for column in table.columns.drop(
            ["student_id", "term", "course", "reported_term"], "ignore"
        ):
            rows = is_ungraded if column in RESULTS.get(name, []) else is_unknown
            table.loc[rows, column] = table[column][rows].array.take(rng.permutation(rows.sum()))
        if name == "enrollments":
            fails = is_ungraded & (rng.random(len(table)) < 0.3)
            table.loc[fails, ["term_gpa", "credits_earned"]] = 0
            table.loc[is_unknown & fails, ["major", "level"]] = ["A new major", "graduate"]
        if name in ("degrees", "transfers_out"):
            others = rng.choice(college["students"]["student_id"], is_unknown.sum())
            table.loc[is_unknown, "student_id"] = others
        elif "term" in table:
            tables[name] = table[~is_unknown | (rng.random(len(table)) < 0.7)]
    return tables


def shuffled(college, term, point):
    return {name: table.sample(frac=1, random_state=0) for name, table in college.items()}


def results_of(tables, folder, term, point):
    write_csv(tables, folder / "records")
    build(folder / "out", folder / "records", as_of_term=term, as_of_point=point)
    results = published(folder / "out")
    # These two describe the files as a whole.
    del results["build_info"], results["data_issues"]
    return {name: table.drop(columns="publication_id") for name, table in results.items()}


@pytest.fixture(scope="module")
def original(college, tmp_path_factory):
    builds = {}

    def results(*moment):
        if moment not in builds:
            builds[moment] = results_of(college, tmp_path_factory.mktemp("original"), *moment)
        return builds[moment]

    return results


@pytest.mark.parametrize(
    ("change", "term", "point"),
    [
        (deleted, "Fall 2023", "census"),
        (scrambled, "Fall 2023", "census"),
        (shuffled, "Fall 2023", "census"),
        (deleted, "Spring 2024", "grades"),
        (scrambled, "Spring 2024", "grades"),
    ],
)
def test_nothing_published_changes(college, original, tmp_path, change, term, point):
    changed = change(college, term, point)
    assert not changed["enrollments"].equals(college["enrollments"])
    expected, found = original(term, point), results_of(changed, tmp_path, term, point)
    assert expected["model_status"]["is_fitted"].all()
    for name, table in expected.items():
        pd.testing.assert_frame_equal(found[name], table, check_exact=True, obj=name)


def test_protected_attributes_reach_no_score(college, original, tmp_path):
    students = college["students"]
    swapped = students.assign(race=students["race"].array[::-1], sex=students["sex"].array[::-1])
    expected = original("Fall 2023", "census")
    found = results_of({**college, "students": swapped}, tmp_path, "Fall 2023", "census")
    assert not found["student_semesters"].equals(expected["student_semesters"])
    for name in ("student_risk", "freshman_risk", "student_survival"):
        pd.testing.assert_frame_equal(found[name], expected[name], check_exact=True)


def test_the_grades_point_uses_that_semesters_grades_and_degrees(college, original):
    risks = original("Spring 2024", "grades")["student_risk"].set_index("student_id")
    grades = college["enrollments"].query("term == 'Spring 2024'").set_index("student_id")
    graduates = college["degrees"].query("term == 'Spring 2024'")["student_id"]
    assert len(graduates) and not graduates.isin(risks.index).any()
    failed_all = grades["term_gpa"][risks.index] == 0
    assert failed_all.any() and risks["is_dropout_by_rule"].eq(failed_all).all()
    assert (risks["risk_dropout"][failed_all] == 1).all()
    assert risks["risk_dropout"].corr(grades["term_gpa"], method="spearman") < -0.5
