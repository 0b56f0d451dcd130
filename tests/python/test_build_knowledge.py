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
CENSUS, GRADES = ("Fall 2021", "census"), ("Spring 2022", "grades")
RISKS = ["risk_next_semester", "risk_dropout", "risk_two_years"]
SAMPLE = 1000
SEASONS = {"Spring": 0, "Summer": 1, "Fall": 2}


@pytest.fixture(scope="module")
def college():
    return simulate(3500, seed=7)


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


def shuffled(college):
    return {name: table.sample(frac=1, random_state=0) for name, table in college.items()}


def results_of(tables, folder, term, point, **settings):
    write_csv(tables, folder / "records")
    if point == "census":
        # Fewer than a semester has, so that samples and batches are tested too.
        settings["sample_size"] = SAMPLE
    build(folder / "out", folder / "records", as_of_term=term, as_of_point=point, **settings)
    results = published(folder / "out")
    # These two describe the files as a whole.
    del results["build_info"], results["data_issues"]
    return {
        name: table.drop(columns=["publication_id", "published_at"], errors="ignore")
        for name, table in results.items()
        if not name.startswith(("study_", "history_"))
    }


@pytest.fixture(scope="module")
def original(college, tmp_path_factory):
    builds = {}

    def results(*moment):
        if moment not in builds:
            builds[moment] = results_of(college, tmp_path_factory.mktemp("original"), *moment)
        return builds[moment]

    return results


@pytest.mark.parametrize("moment", [CENSUS, GRADES])
def test_nothing_published_depends_on_the_future_or_on_row_order(
    college, original, tmp_path, moment
):
    changed = shuffled(scrambled(college, *moment))
    assert len(changed["enrollments"]) < len(college["enrollments"])
    expected, found = original(*moment), results_of(changed, tmp_path, *moment)
    assert expected["model_status"].query("purpose == 'scoring'")["is_fitted"].all()
    for name, table in expected.items():
        assert len(table), name
        pd.testing.assert_frame_equal(found[name], table, check_exact=True, obj=name)


@pytest.mark.parametrize(("moment", "term"), [(CENSUS, "Spring 2021"), (GRADES, "Fall 2020")])
def test_a_backtested_semester_is_scored_as_it_was_before_the_future_existed(
    college, original, tmp_path, moment, term
):
    point = moment[1]
    then = results_of(deleted(college, term, point), tmp_path, term, point, backtest_semesters=0)
    backtested = original(*moment)["backtest_scores"].query("term == @term")
    expected, found = (
        risks.set_index("student_id").sort_index()[RISKS]
        for risks in (then["student_risk"], backtested)
    )
    assert expected["risk_dropout"].nunique() > 500
    assert (then["model_weights"]["intercept"] != 0).any()
    pd.testing.assert_frame_equal(found, expected, check_exact=True)


def test_protected_attributes_reach_no_score(college, original, tmp_path):
    students = college["students"]
    swapped = students.assign(race=students["race"].array[::-1], sex=students["sex"].array[::-1])
    records = {**deleted(college, *CENSUS), "students": swapped}
    expected, found = original(*CENSUS), results_of(records, tmp_path, *CENSUS)
    for name, table in expected.items():
        assert found[name].equals(table) == (
            name not in ("student_semesters", "fairness_audit", "dim_student")
        )


def test_the_grades_point_uses_that_semesters_grades_and_degrees(college, original):
    risks = original(*GRADES)["student_risk"].set_index("student_id")
    grades = college["enrollments"].query("term == 'Spring 2022'").set_index("student_id")
    graduates = college["degrees"].query("term == 'Spring 2022'")["student_id"]
    assert len(graduates) and not graduates.isin(risks.index).any()
    outcomes = original(*GRADES)["fct_student_term"].query("term == 'Spring 2022'")
    assert (outcomes["outcome"] == "Graduated").equals(outcomes["student_id"].isin(graduates))
    failed_all = grades["term_gpa"][risks.index] == 0
    assert failed_all.any() and risks["is_dropout_by_rule"].eq(failed_all).all()
    assert (risks["risk_dropout"][failed_all] == 1).all()
    assert risks["risk_dropout"].corr(grades["term_gpa"], method="spearman") < -0.5


def test_students_flagged_by_rule_are_left_out_of_accuracy_figures(original):
    tables = original(*GRADES)
    scores = tables["backtest_scores"].query("term == 'Spring 2021'")
    tests = tables["model_performance"].query(
        "test_term == 'Spring 2021' and population == 'everyone'"
    )
    assert scores["is_dropout_by_rule"].any()
    assert set(tests["students"]) == {(~scores["is_dropout_by_rule"]).sum()}


def test_everyone_is_scored_though_only_a_sample_trains_and_tests(original):
    tables = original(*CENSUS)
    assert tables["student_risk"]["risk_dropout"].count() == len(tables["student_risk"]) > SAMPLE
    assert tables["backtest_scores"]["term"].value_counts().min() > SAMPLE
    tests = tables["model_performance"].query("test_term != 'all' and population == 'everyone'")
    assert set(tests["students"]) == {SAMPLE}


@pytest.mark.slow
def test_a_rebuild_publishes_what_a_build_from_nothing_would(college, original, tmp_path):
    """After builds of an earlier roster, and of records in which old grades were wrong."""
    enrollments = college["enrollments"]
    wrong = enrollments["term_gpa"].mask(enrollments["term"] == "Fall 2020", 3.0)
    miskeyed = {**college, "enrollments": enrollments.assign(term_gpa=wrong)}
    results_of(deleted(college, "Spring 2021", "census"), tmp_path, "Spring 2021", "census")
    expected = original(*CENSUS)
    assert not results_of(miskeyed, tmp_path, *CENSUS)["student_risk"].equals(
        expected["student_risk"]
    )
    for _ in range(2):
        found = results_of(college, tmp_path, *CENSUS)
        # These three also tell of earlier publications.
        for name in expected.keys() - {"risk_history", "advisor_list", "fct_student_term"}:
            pd.testing.assert_frame_equal(found[name], expected[name], check_exact=True, obj=name)
