"""The default build, with every dbt unit test. Its figures check the code, not real accuracy."""

import duckdb
import pytest
import yaml
from warehouse import PROJECT, build, published

from retention.simulate.careers import PLANTED_EFFECTS
from retention.simulate.entrants import MAJORS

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
    for population, expected in {"fall_freshmen": 0.65, "spring_freshmen": 0.8}.items():
        found = auc[auc["population"] == population]
        assert found["value_lower"].mean() < expected < found["value_upper"].mean()


def test_performance_is_measured_after_training(tables):
    performance = tables["model_performance"]
    assert set(performance["metric"]) == {"roc_auc", "pr_auc", "f1", "accuracy", "concordance"}
    assert (
        performance["value"].between(performance["value_lower"], performance["value_upper"]).all()
    )
    status = tables["model_status"].set_index(["model", "purpose"])
    assert status["last_training_term"]["survival", "testing"] == "Spring 2022"
    assert set(performance.query("model == 'cox'")["test_term"]) == {"Spring 2023"}
    assert status["last_training_term"]["two_stage", "scoring"] == "Spring 2024"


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
