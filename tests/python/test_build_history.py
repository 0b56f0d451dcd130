"""Three successive terms at one college, with the mishaps in between."""

import shutil
import subprocess

import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score
from warehouse import PROJECT, build, dbt_command, environment_for, published, snapshot

from retention.simulate.college import simulate, write_csv

pytestmark = pytest.mark.slow
TERMS = ["Spring 2020", "Fall 2020", "Spring 2021"]
RISKS = ["student_id", "risk_dropout", "risk_two_years", "risk_rank", "risk_tier"]


@pytest.fixture(scope="module")
def terms(tmp_path_factory):
    folder = tmp_path_factory.mktemp("terms")
    tables = simulate(4000, seed=6)
    tables["enrollments"]["major"] = "<img src=x> " + tables["enrollments"]["major"]
    tables["courses"].loc[0, "grade"] = "ask about S0001"
    write_csv(tables, folder)
    (folder / "S0001 appeal.csv").write_text("note")
    publications = []
    for term in TERMS:
        build(folder / "out", folder, "--full-refresh", as_of_term=term, backtest_semesters=0)
        publications.append(published(folder / "out"))
        shutil.rmtree(folder / "out/build")
    return folder, publications


@pytest.fixture
def college(terms, tmp_path):
    return shutil.copytree(terms[0], tmp_path / "college")


def test_each_terms_scores_are_kept_as_published(terms):
    kept = terms[1][-1]["risk_history"]
    for term, tables in zip(TERMS, terms[1], strict=True):
        found, expected = (
            rows[RISKS].sort_values("student_id", ignore_index=True)
            for rows in (kept[kept["term"] == term], tables["student_risk"])
        )
        pd.testing.assert_frame_equal(found, expected, check_exact=True)
    assert set(kept["revision"]) == {1}


def test_published_scores_are_measured_as_their_outcomes_arrive(terms):
    first, _, last = terms[1]
    assert first["history_performance"].empty
    scored = first["student_risk"].merge(last["student_semesters"], on=["student_id", "term"])
    measured = last["history_performance"].query("metric == 'roc_auc' and population == 'everyone'")
    measured = measured.set_index(["outcome", "term"])["value"]
    assert set(measured["dropped_out"].index) == {"Spring 2020", "all"}
    assert measured["dropped_out", "Spring 2020"] == pytest.approx(
        roc_auc_score(scored["dropped_out"].astype(bool), scored["risk_dropout"])
    )


def test_the_list_says_who_is_new_since_the_last_one(terms):
    first, before, now = (tables["advisor_list"].set_index("student_id") for tables in terms[1])
    assert first["since_last_list"].isna().all()
    again = now.index.intersection(before.index)
    assert len(again) and set(now.index[now["since_last_list"] != "New to the list"]) == set(again)
    change = now["risk_two_years"][again] - before["risk_two_years"][again]
    assert list(now["two_year_risk_change"][again]) == pytest.approx(list(change), nan_ok=True)


def test_a_majors_name_stays_text_in_the_report(terms):
    page = (terms[0] / "out/published/report.html").read_text(encoding="utf-8")
    assert "&lt;img src=x&gt;" in page and "<img" not in page


def test_the_report_quotes_no_cell_or_file_name(terms):
    issues = terms[1][-1]["data_issues"]
    assert (issues["issue"] + issues["table_name"]).str.contains("S0001").sum() == 2
    assert "S0001" not in (terms[0] / "out/published/report.html").read_text(encoding="utf-8")


def test_only_a_corrected_extract_adds_a_revision(college):
    out, settings = college / "out", {"backtest_semesters": 0, "as_of_term": TERMS[-1]}
    before = snapshot(out / "demo_history")
    build(out, college, **settings)
    build(out, college, **settings | {"as_of_term": "Fall 2019"})
    assert snapshot(out / "demo_history") == before

    (college / "housing.csv").unlink()
    build(out, college, **settings)
    after = snapshot(out / "demo_history")
    assert after.pop("spring_2021_census_revision_2.parquet") and after == before


def test_a_killed_build_changes_nothing_and_a_second_build_at_once_is_refused(college):
    out = college / "out"
    before = snapshot(out / "published"), snapshot(out / "demo_history")
    command = dbt_command(as_of_term="Fall 2021", backtest_semesters=0)
    options = {"cwd": PROJECT, "env": environment_for(out, college), "text": True}
    for step in ("Loaded ", "main.fitted_models", "main.risk_history"):
        with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as running:
            assert any(step in line for line in running.stdout)
            if step == "Loaded ":
                second = subprocess.run(command, capture_output=True, **options)
                assert "Close any other build" in second.stdout
            running.kill()
        assert (snapshot(out / "published"), snapshot(out / "demo_history")) == before
    build(out, college, as_of_term="Fall 2021", backtest_semesters=0)
    assert published(out)["risk_history"]["term"].nunique() == 4
