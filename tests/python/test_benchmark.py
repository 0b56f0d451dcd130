"""The benchmark's bookkeeping. Nothing here is timed."""

import sys
from datetime import UTC, datetime
from pathlib import Path

import pandas as pd
import pytest
from loading import CONTRACT

sys.path.append(str(Path(__file__).parents[2]))

from benchmark import notebook, scores
from benchmark.measure import PROJECT, Run, RunFailed
from benchmark.parts.queries import examples
from benchmark.pdp_files import write_pdp
from benchmark.records import write_at_census
from benchmark.stages import Cost, Stage, Step, costs, stage_of, steps_of
from retention.load.college import load_college
from retention.terms import Term

NOTEBOOK = """\
method               LDA    LOG
experiment
Fall                 NaN  0.600
Spring, XGB error  0.610  0.620
Spring, no error   0.630  0.640

method                LR    cox
experiment
2 semesters, by 3  0.650  0.660

75.5 seconds
"""


def node(path, language="sql", resource_type="model", tags=()):
    fqn = ["retention", *path.split("/")]
    kind = {"resource_type": resource_type, "language": language, "tags": tags}
    return {"name": fqn[-1], "fqn": fqn, **kind}


@pytest.mark.parametrize(
    ("given", "stage"),
    [
        (node("hooks/start", resource_type="operation", tags=["on-run-start"]), Stage.LOAD),
        (node("hooks/end", resource_type="operation", tags=["on-run-end"]), Stage.PUBLISHING),
        (node("features/feat_new"), Stage.FEATURES),
        (node("features/feat_new_counts", resource_type="unit_test"), Stage.TESTS),
        (node("fitted_new_has_grain", resource_type="test"), Stage.TESTS),
        (node("fitted_new", "python"), Stage.FITTING),
        (node("scored_new", "python"), Stage.SCORING),
        (node("studied_new", "python"), Stage.STUDIES),
        (node("studies/int_new"), Stage.STUDIES),
        (node("measured_new", "python"), Stage.OTHER_PYTHON),
        (node("marts/student_new"), Stage.OTHER_SQL),
    ],
)
def test_a_stage_comes_from_kind_prefix_or_folder(given, stage):
    assert stage_of(given) == stage


def test_a_step_runs_from_compiling_to_the_end_of_executing():
    def phase(*seconds):
        times = (f"{datetime.fromtimestamp(s, UTC):%Y-%m-%dT%H:%M:%S.%fZ}" for s in seconds)
        return dict(zip(["started_at", "completed_at"], times, strict=True))

    results = [
        {"unique_id": "ran", "timing": [phase(1, 2), phase(2.5, 4)]},
        {"unique_id": "skipped", "timing": []},
        {"unique_id": "exposure", "timing": [phase(4, 4)]},
    ]
    manifest = {"nodes": {"ran": node("fitted_new")}, "unit_tests": {"skipped": node("other")}}
    assert steps_of({"results": results}, manifest) == [Step("fitted_new", Stage.FITTING, 1, 4)]


def test_stages_share_the_time_in_which_they_overlap():
    run = Run(0, 10, sample_times=[1, 2.5, 4.5, 7, 9], sample_gb=[1, 2, 5, 3, 1])
    steps = [
        Step("a", Stage.FITTING, 2, 6),
        Step("b", Stage.TESTS, 4, 8),
        Step("c", Stage.PUBLISHING, 8, 8.5),
    ]
    assert costs(run, steps) == {
        Stage.START: Cost(2, 1),
        Stage.FITTING: Cost(3, 5),
        Stage.TESTS: Cost(3, 5),
        Stage.PUBLISHING: Cost(0.5, 3),
        Stage.BETWEEN: Cost(1.5, 1),
    }


def test_the_notebook_gives_its_seconds_and_each_measured_cell():
    parsed = notebook.parse(NOTEBOOK)
    assert (parsed.seconds, len(parsed.roc_aucs)) == (75.5, 7)
    with pytest.raises(RunFailed):
        notebook.parse(NOTEBOOK.removesuffix("75.5 seconds\n"))


def test_only_the_same_deployable_experiments_are_paired():
    columns = ["study", "design", "method", "metric", "uses_future_information"]
    columns += ["window_semesters", "horizon", "value"]
    lauria = [
        ("fall", "logistic", "roc_auc", 0.7),
        ("fall", "logistic", "accuracy", 0),
        ("spring after logistic without error", "lda", "roc_auc", 0.73),
        ("spring after xgboost without error", "lda", "roc_auc", 0),
        ("spring after xgboost with error", "lda", "roc_auc", 0.71),
        ("spring after logistic with error", "lda", "roc_auc", 0),
    ]
    chen = [
        ("experiment 1", "logistic", "roc_auc", False, 2, 3, 0.75),
        ("experiment 1", "logistic", "roc_auc", True, 2, 3, 0),
        ("experiment 1", "logistic", "roc_auc", False, 2, 4, 0),
        ("experiment 2", "logistic", "roc_auc", False, 2, 3, 0),
        ("experiment 1", "cox", "roc_auc", False, 2, 3, None),
    ]
    rows = [("lauria", *row[:3], False, None, None, row[3]) for row in lauria]
    results = pd.DataFrame(rows + [("chen", *row) for row in chen], columns=columns)
    pairs = notebook.paired(notebook.parse(NOTEBOOK), results)
    assert dict(pairs[["notebook", "ours"]].values) == {
        0.6: 0.7,
        0.61: 0.71,
        0.63: 0.73,
        0.65: 0.75,
    }


def test_scores_that_differ_in_the_last_bit_or_by_a_repeat_are_counted(tmp_path):
    def publication(name, *risks):
        (tmp_path / name).mkdir()
        rows = pd.DataFrame({"risk": risks, "publication_id": name})
        for table in scores.TABLES:
            rows.to_parquet(tmp_path / name / f"{table}.parquet")
        return tmp_path / name

    first, tables = publication("first", 0.3, 0.5), len(scores.TABLES)
    assert scores.differing_rows(publication("same", 0.5, 0.3), first) == (0, 2 * tables)
    assert scores.differing_rows(publication("bit", 0.1 + 0.2, 0.5), first)[0] == 2 * tables
    assert scores.differing_rows(publication("repeat", 0.3, 0.5, 0.5), first)[0] == tables


def test_cut_records_hold_the_roster_without_its_grades(tmp_path):
    header = "student_id,term,credits_earned,term_gpa\n"
    past = "007,Spring 2020,12,3.0\n"
    (tmp_path / "enrollments.csv").write_text(
        f"{header}{past}007,Fall 2020,9,2.0\n007,Spring 2021,6,1.0\n"
    )
    (cut := tmp_path / "cut").mkdir()
    write_at_census(cut, tmp_path, Term("Fall", 2020))
    assert (cut / "enrollments.csv").read_text() == f"{header}{past}007,Fall 2020,,\n"


def test_every_example_query_is_found_with_its_number():
    count = (PROJECT / "docs/bi.md").read_text("utf-8").count("```sql")
    assert [int(caption.split(".")[0]) for caption, _ in examples()] == [*range(1, count + 1)]


def test_the_pdp_files_load_with_every_course_row(tmp_path):
    write_pdp(tmp_path, 1500, seed=3)
    tables = load_college(tmp_path, CONTRACT).tables
    assert len(tables["courses"]) == 1500
    assert 0 < len(tables["degrees"]) < len(tables["students"])
