"""Whole builds with `run_studies`. The figures check the code, not real accuracy."""

import json
from itertools import product

import pytest
from warehouse import build, published, write_files

from retention.simulate.college import simulate, write_csv

FALL = ["logistic", "xgboost"]
SPRING = ["xgboost", "random_forest", "lda", "logistic"]
SURVIVAL = ["aalen", "cox"]
CLASSIFIERS = ["logistic", "decision_tree", "random_forest", "naive_bayes", "adaboost"]
WAYS = ["as published", "deployable"]
WINDOWS = [f"window {w}, by semester {h}" for w in range(2, 6) for h in range(w + 1, 7)]
CHEN = ["f1", "roc_auc", "pr_auc", "true_positives", "false_positives", "precision", "recall"]
WHEN = ["semester_accuracy", "commonest_semester_accuracy"]
LAURIA = ["accuracy", "roc_auc"]
GAIN = "roc_auc_gain_from_error"
GRID = {
    *product(["fall"], FALL, LAURIA),
    *product([f"spring after {fall} without error" for fall in FALL], SPRING, LAURIA),
    *product([f"spring after {fall} with error" for fall in FALL], SPRING, [*LAURIA, GAIN]),
    *product([f"ensemble after {fall}" for fall in FALL], ["voting", "stacking"], LAURIA),
    ("error measure", "all_pairs", GAIN),
    *product(
        map(", ".join, product(["experiment 1", "experiment 2"], WAYS, WINDOWS)),
        CLASSIFIERS + SURVIVAL,
        CHEN,
    ),
    *product(
        map(", ".join, product(["experiment 3"], WAYS, WINDOWS, map("cut-off {}".format, "12345"))),
        SURVIVAL,
        CHEN,
    ),
    *product(
        [f"whether and when, {way}, window 1, by semester 6" for way in WAYS], SURVIVAL, CHEN + WHEN
    ),
}
KEY = ["experiment", "method", "metric"]


def test_with_too_little_history_every_experiment_is_null_with_the_reason(tmp_path):
    records = write_files(
        tmp_path / "records",
        students="student_id\n1\n",
        enrollments="student_id,term\n1,Fall 2023\n",
        degrees="student_id,term\n",
    )
    build(tmp_path, records, as_of_term="Fall 2023", run_studies=True)
    tables = published(tmp_path)
    results = tables["study_results"]
    assert set(results.set_index(KEY).index) == GRID
    assert results["value"].isna().all()
    for table in (results, tables["study_coefficients"]):
        assert table["reason"].str.startswith("Too little history: it needs").all()
    assert results["uses_future_information"].equals(results["experiment"].str.contains("publ"))
    # Table 2 of one paper, and Tables 3 to 8 of the other.
    assert results["paper_value"].count() == 2 + 32 + 14 * 21 + 8

    # No study feeds anything but the studies' own tables.
    children = json.loads((tmp_path / "target/manifest.json").read_bytes())["child_map"]
    fed = {
        child
        for node, nodes in children.items()
        for child in nodes
        if child.startswith("model.")
        and any(word in node for word in ("study", "studied", "chen", "lauria"))
    }
    assert "model.retention.study_results" in fed
    assert all(any(word in node for word in ("study", "studied", "chen", "lauria")) for node in fed)


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studies")
    write_csv(simulate(12000, seed=2), folder)
    settings = {"as_of_term": "Spring 2026", "backtest_semesters": 0, "study_training_classes": 3}
    build(folder / "out", folder, run_studies=True, **settings)
    return published(folder / "out")


@pytest.mark.slow
def test_every_experiment_has_a_figure_or_a_reason(tables):
    results = tables["study_results"]
    assert set(results.set_index(KEY).index) == GRID
    assert results["value"].isna().equals(results["reason"].notna())
    assert results.query("design != 'experiment 3' and metric == 'roc_auc'")["value"].notna().all()
    assert results.groupby("study")["test_class"].agg(set).to_dict() == {
        "lauria": {"Fall 2024"},
        "chen": {"Fall 2022"},
    }


@pytest.mark.slow
def test_the_gain_from_the_error_measure_is_a_paired_difference(tables):
    results = tables["study_results"].set_index(KEY).sort_index()
    gains = []
    for fall, method in product(FALL, SPRING):
        given, withheld = (f"spring after {fall} {way} error" for way in ("with", "without"))
        gain, auc = results.loc[given, method, GAIN], results.loc[given, method, "roc_auc"]
        gains.append(auc["value"] - results["value"][withheld, method, "roc_auc"])
        assert gain["value"] == pytest.approx(gains[-1])
        assert gain["value_upper"] - gain["value_lower"] < auc["value_upper"] - auc["value_lower"]
    assert results["value"]["error measure", "all_pairs", GAIN] == pytest.approx(sum(gains) / 8)


@pytest.mark.slow
def test_the_duration_feature_gives_the_answer_away_only_as_published(tables):
    auc = tables["study_results"].query("method == 'logistic' and metric == 'roc_auc'")
    auc = auc.query("window_semesters == 2 and horizon == 4")
    auc = auc.set_index(["design", "uses_future_information"])["value"]
    assert auc["experiment 2", True] > 0.99
    assert auc["experiment 2", False] == pytest.approx(auc["experiment 1", False], abs=0.02)


@pytest.mark.slow
def test_the_companion_tables_find_what_was_planted(tables):
    importance = tables["study_importance"].query("experiment != 'fall'")
    assert importance.groupby(["experiment", "method"]).ngroups == 16
    assert set(importance.query("importance_rank == 1")["feature"]) == {"last_gpa"}
    with_error = importance.query("feature == 'fall_error'")["experiment"]
    assert len(with_error) == 8 and with_error.str.endswith("with error").all()
    coefficients = tables["study_coefficients"]
    assert (coefficients.query("feature == 'gpa_2' and level.isna()")["z"] < -3).sum() == 2
    assert coefficients.query("feature == 'race'")["level"].nunique() >= 3
    assert coefficients["proportional_hazards_p"].between(0, 1).all()
    assert tables["study_curves"].query("group_type == 'major'")["group_name"].nunique() == 9
