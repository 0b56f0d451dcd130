"""The default build, with every dbt unit test. Its figures check the code, not real accuracy."""

import html
import os
import re
import shutil
import subprocess

import duckdb
import numpy as np
import pandas as pd
import pytest
import yaml
from scipy.stats import binomtest
from sklearn.metrics import roc_auc_score
from warehouse import PROJECT, build, published

from retention.simulate.careers import PLANTED_EFFECTS
from retention.simulate.entrants import MAJORS

KEY = ["student_id", "term"]
PUBLIC_TABLES = {path.stem for path in (PROJECT / "models/marts").glob("*.sql")}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    out = tmp_path_factory.mktemp("demo")
    return out, build(out, unit_tests=True)


@pytest.fixture(scope="module")
def tables(demo):
    return published(demo[0])


def test_summary_says_what_was_built_and_where(demo):
    out, printed = demo
    assert "SIMULATED demo college, as at the census of Spring 2026" in printed
    assert f"Results: {out / 'published'}" in printed


def test_every_table_is_stamped_as_one_simulated_publication(tables):
    assert set(tables) == PUBLIC_TABLES
    stamps = {
        stamp
        for table in tables.values()
        for stamp in zip(table["publication_id"], table["is_simulated"], strict=True)
    }
    assert stamps == {(tables["build_info"]["publication_id"][0], True)}


def test_database_holds_the_same_tables_in_the_format_of_duckdb_1(demo, tables):
    with duckdb.connect(demo[0] / "published/retention.duckdb", read_only=True) as database:
        sizes = dict(
            database.sql("select table_name, estimated_size from duckdb_tables").fetchall()
        )
        tags = database.sql(
            "select tags from duckdb_databases() where path is not null"
        ).fetchall()[0]
    assert sizes == {name: len(table) for name, table in tables.items()}
    assert tags[0]["storage_version"].startswith("v1.0.0")


@pytest.mark.parametrize("table", sorted(PUBLIC_TABLES))
def test_every_public_column_is_described(table, tables):
    model = yaml.safe_load((PROJECT / f"models/marts/{table}.yml").read_bytes())["models"][0]
    described = {column["name"] for column in model["columns"] if column["description"]}
    assert set(tables[table]) - described == {"publication_id", "is_simulated"}


def test_demo_fills_every_feature(tables):
    # The demo records ages, so it has no age bands.
    semesters = tables["student_semesters"]
    assert list(semesters.columns[semesters.isna().all()]) == ["age_band"]
    catalog = tables["feature_catalog"]
    assert list(catalog["feature"][catalog["share_filled"] == 0]) == ["age_band", "sex", "race"]
    assert set(catalog["feature"]) == set(pd.read_csv(PROJECT / "seeds/feature_labels.csv").feature)


def test_attrition_is_like_the_studies(tables):
    rates = tables["student_semesters"].groupby("freshman_stage")["left_next_semester"].mean()
    assert 1 - (1 - rates["fall"]) * (1 - rates["spring"]) == pytest.approx(0.10, abs=0.015)
    overall = (
        tables["survival_curves"].query("group_type == 'overall'").set_index("semester_number")
    )
    assert overall["dropout_incidence"][6] == pytest.approx(0.24, abs=0.025)
    assert overall["dropouts"].idxmax() == 2


def test_majors_differ_as_planted(tables):
    majors = tables["survival_curves"].query("group_type == 'major' and semester_number == 6")
    assert len(majors) >= 9
    found = majors.set_index("group_name")
    assert found["dropout_incidence"].corr(MAJORS.set_index("major")["log_hazard"]) > 0.7
    safest, riskiest = found.loc["Information Technology"], found.loc["Physics"]
    assert safest["dropout_incidence_upper"] < riskiest["dropout_incidence_lower"]


@pytest.mark.parametrize(("feature", "planted"), PLANTED_EFFECTS.items())
def test_regressions_recover_the_planted_effects(tables, feature, planted):
    found = tables["survival_coefficients"].query("landmark == 1 and feature == @feature")
    cox = found.query("model == 'cox'").iloc[0]
    # Grades that are unknown at entry draw a hazard ratio somewhat towards 1.
    assert abs(cox["estimate"] - planted) < 0.25 * abs(planted) + 2 * cox["standard_error"]
    aalen = found.query("model == 'aalen' and semesters_ahead == 8").iloc[0]
    for z in (cox["z"], aalen["z"]):
        assert z * planted / abs(planted) > 2 if planted else abs(z) < 3


def test_freshman_model_is_about_as_accurate_as_in_the_study(tables):
    auc = tables["model_performance"].query("model == 'two_stage' and metric == 'roc_auc'")
    by_population = auc.query("test_term == 'all'").set_index("population")["value"]
    assert by_population.to_dict() == pytest.approx(
        {"fall_freshmen": 0.65, "spring_freshmen": 0.8}, abs=0.05
    )


def test_each_method_is_backtested_with_fits_from_before_the_test(tables):
    performance = tables["model_performance"]
    assert set(performance["model"]) == {
        *("combined", "hazard", "logistic", "two_stage", "cox", "aalen", "lowest_gpa_first")
    }
    assert (
        performance["value"].between(performance["value_lower"], performance["value_upper"]).all()
    )
    registered = tables["student_semesters"].query("2 * 2022 < term_order < 2 * 2025 + 1")
    assert len(tables["backtest_scores"].merge(registered, on=KEY)) == len(registered)
    assert len(tables["backtest_scores"]) == len(registered)
    status = tables["model_status"].set_index(["model", "fitted_at"])["last_training_term"]
    assert status["hazard", "Fall 2022"] == "Fall 2021"
    assert status["two_stage", "Fall 2025"] == "Spring 2024"


@pytest.fixture(scope="module")
def backtested(tables):
    """The back-test with its outcomes, and the top tenth of each semester flagged."""
    rows = tables["backtest_scores"].merge(tables["student_semesters"], on=KEY)
    rows = rows.dropna(subset="dropped_out").astype({"dropped_out": bool})
    risks = rows.groupby("term")["risk_dropout"]
    places = risks.rank(ascending=False, method="min")
    return rows.assign(is_flagged=places <= np.floor(risks.transform("size") / 10 + 0.5))


def test_published_accuracy_is_that_of_the_published_backtest(tables, backtested):
    found = tables["model_performance"].query(
        "model == 'combined' and population == 'everyone' and outcome == 'dropped_out' "
        "and metric == 'roc_auc'"
    )
    expected = {
        term: roc_auc_score(rows["dropped_out"], rows["risk_dropout"])
        for term, rows in backtested.groupby("term")
    }
    expected["all"] = np.mean(list(expected.values()))
    assert found.set_index("test_term")["value"].to_dict() == pytest.approx(expected)


def test_the_audit_counts_errors_within_each_group(tables, backtested):
    assert tables["build_info"]["ranked_by"][0] == "combined"
    audit = tables["fairness_audit"].set_index(["attribute", "group_name", "metric"]).sort_index()
    asked_for = {"race", "sex", "is_pell", "is_first_generation", "age", "entry_type"}
    assert asked_for <= set(audit.index.get_level_values("attribute"))
    for attribute in ("race", "sex", "entry_type"):
        for group, rows in backtested.groupby(attribute):
            found, left = audit.loc[attribute, group], rows["dropped_out"]
            if rows["student_id"][left].nunique() < 10:
                assert found[["value", "value_lower", "students"]].isna().all(axis=None)
                continue
            assert found["value"].to_dict() == pytest.approx(
                {
                    "missed_leaver_rate": 1 - rows["is_flagged"][left].mean(),
                    "false_alarm_rate": rows["is_flagged"][~left].mean(),
                    "calibration_gap": rows["risk_dropout"].mean() - left.mean(),
                    "flagged_share": rows["is_flagged"].mean(),
                    "dropout_rate": left.mean(),
                },
                abs=1e-8,
            )
            missed = found.loc["missed_leaver_rate"]
            count = round(missed["value"] * missed["students"])
            wilson = binomtest(count, int(missed["students"])).proportion_ci(method="wilson")
            assert [missed["value_lower"], missed["value_upper"]] == pytest.approx(wilson, abs=0.03)


def test_the_capacity_plan_adds_up_the_top_of_the_list(tables, backtested):
    risks = tables["student_risk"].sort_values("risk_rank")["risk_dropout"]
    plan = tables["capacity_plan"].set_index("calls")
    expected = {calls: risks.head(calls).sum() for calls in plan.index}
    assert plan["expected_dropouts_reached"].to_dict() == pytest.approx(expected)
    [calls] = plan.index[plan["is_high_tier"]]
    assert calls == round(len(risks) / 10)
    hit_rate = backtested.query("is_spring and is_flagged")["dropped_out"].mean()
    assert plan["reached_at_backtest_rate"][calls] == pytest.approx(calls * hit_rate, rel=0.02)


def test_reasons_quote_the_records_and_find_the_planted_effects(tables):
    now = tables["student_semesters"].query("term == 'Spring 2026'").set_index("student_id")
    reasons = tables["risk_reasons"].set_index("student_id")
    assert set(reasons.index) == set(now.index)
    for feature in ("last_gpa", "hs_gpa", "credits_attempted"):
        quoted = reasons["value"][reasons["feature"] == feature].astype(float)
        np.testing.assert_allclose(quoted, now[feature][quoted.index])
    is_missing = reasons["value"].isna()
    assert is_missing.any()
    assert reasons["sentence"].str.endswith("on record").equals(is_missing)
    assert set(reasons["effect"][reasons["sentence"].str.startswith("GPA fell")]) == {"raises"}
    planted = reasons.query("feature == 'is_first_generation'").groupby("effect")["value"]
    assert planted.agg(set).to_dict() == {"raises": {"yes"}, "lowers": {"no"}}
    assert reasons["sentence"].str.match(r"GPA fell from \d\.\d\d to \d\.\d\d$").any()


def test_freshman_risk_has_both_stages_of_the_current_and_test_classes(tables):
    stages = tables["freshman_risk"].groupby(["term", "stage", "is_test_class"])["probability"]
    assert set(stages.groups) == {
        ("Fall 2024", "fall", True),
        ("Spring 2025", "spring", True),
        ("Fall 2025", "fall", False),
        ("Spring 2026", "spring", False),
    }
    assert (stages.count() == stages.size()).all()


def test_expected_dropouts_are_close_to_past_springs(tables):
    past = tables["student_semesters"].query("is_spring and term_order >= 2 * 2020")
    for risk, outcome in {
        "risk_next_semester": "left_next_semester",
        "risk_dropout": "dropped_out",
        "risk_two_years": "dropped_out_within_two_years",
    }.items():
        assert tables["student_risk"][risk].mean() == pytest.approx(past[outcome].mean(), rel=0.15)


def test_every_query_in_the_docs_returns_rows(demo):
    pages = "".join((PROJECT / f"docs/{page}.md").read_text("utf-8") for page in ("bi", "rates"))
    queries = re.findall(r"```sql(.*?)```", pages, re.DOTALL)
    assert len(queries) >= 10
    with duckdb.connect(demo[0] / "published/retention.duckdb", read_only=True) as database:
        assert [query for query in queries if not database.sql(query).fetchall()] == []


def test_every_fact_has_its_dimensions(tables):
    facts = tables["fct_student_term"]
    for dimension, key in {"student": "student_id", "term": "term", "major": "major"}.items():
        assert set(facts[key]) == set(tables[f"dim_{dimension}"][key])
    assert facts["risk_dropout"].sum() == pytest.approx(
        tables["student_risk"]["risk_dropout"].sum()
    )
    assert (facts["outcome"] == "Dropped out").sum() == tables[
        "student_semesters"
    ].dropped_out.sum()


def test_the_report_gives_the_tables_answers_and_no_student(demo, tables):
    page = (demo[0] / "published/report.html").read_text("utf-8")
    risks = tables["student_risk"]
    assert f"<b>{risks['risk_dropout'].sum():,.0f}</b> of {len(risks):,} students " in page
    assert page.count("<svg") == 9
    assert "SIMULATED-" not in page
    assert not re.search(r"<script|src=|href=\"[^#]|url\([^#]", page)


def test_the_workbook_is_the_high_tier(demo, tables):
    sheet = pd.read_excel(demo[0] / "published/advisor_list.xlsx", header=2)
    high = tables["student_risk"].query("risk_tier == 'high'")
    assert list(sheet["Student"]) == list(high["student_id"])
    assert sheet[["What stands out", "A possible next step"]].notna().all(axis=None)


@pytest.mark.skipif(os.name == "nt", reason="Windows folders inherit their permissions")
def test_student_level_output_is_private(demo):
    for folder in ("build", "published", "demo_history"):
        assert (demo[0] / folder).stat().st_mode & 0o077 == 0


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
@pytest.mark.parametrize("width", [360, 1280])
def test_the_report_fits_a_phone_and_a_desktop(demo, tmp_path, width):
    page = html.escape((demo[0] / "published/report.html").read_text("utf-8"))
    measure = """const page = this.contentDocument, root = page.documentElement;
        const widths = [...page.querySelectorAll('svg')].map(chart => chart.clientWidth);
        document.title = [root.scrollWidth - root.clientWidth, Math.min(...widths) > 280]"""
    frame = tmp_path / "frame.html"
    frame.write_text(f'<iframe width={width} srcdoc="{page}" onload="{measure}"></iframe>', "utf-8")
    browser = ["chromium", "--headless", "--no-sandbox", f"--user-data-dir={tmp_path}"]
    shown = subprocess.run([*browser, "--dump-dom", frame.as_uri()], capture_output=True, text=True)
    assert "<title>0,true</title>" in shown.stdout


@pytest.mark.skipif("UV" not in os.environ, reason="needs uv, to fetch the old driver")
def test_the_database_opens_in_duckdb_1(demo, tables):
    count = "file = duckdb.connect(sys.argv[1], True); print(len(file.table('student_risk')))"
    command = [os.environ["UV"], "run", "--isolated", "--no-project", "--with", "duckdb==1.1.3"]
    command += [
        "python",
        "-c",
        f"import duckdb, sys; {count}",
        demo[0] / "published/retention.duckdb",
    ]
    assert int(subprocess.check_output(command)) == len(tables["student_risk"])
