"""Builds one simulated college on DuckDB and on Spark, with executors in their own processes."""

import json
import stat
from importlib.util import find_spec
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow.parquet as pq
import pytest
from warehouse import build, published, run_dbt

from retention.project import init

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not find_spec("pyspark"), reason="needs the spark extra"),
]

# The sample is smaller than a semester, so that each is scored in several batches.
SETTINGS = {
    "demo_students": 2000,
    "backtest_semesters": 3,
    "sample_size": 500,
    "extra_features": ["rough_semesters"],
}
EXACT = [
    "cohort_steps",
    "dim_major",
    "dim_student",
    "dim_term",
    "retention_rates",
    "stem_flows",
    "student_cohorts",
    "student_semesters",
    "student_spells",
    "survival_curves",
    "term_persistence",
]
ROC_AUC_TOLERANCE = 0.005
NEXT_STEP = r"""Ask "how's it going?" about 100% of ${aid} in C:\new"""
FAULTY_FILES = {
    "peeking": """select student_id, term, point,
        avg(credits_attempted) over (partition by major) as major_load
        from {{ ref('known_moments') }}""",
    "bare": """select student_id, term, point, (select max(year) from input.terms) as last_year
        from {{ ref('known_moments') }}""",
}
CONFIGURATION = """
spark.master local-cluster[2,1,1024]
spark.eventLog.enabled true
spark.eventLog.dir file:{events}
spark.eventLog.compress false
spark.eventLog.rolling.enabled false
# Tables come out in several files, as large ones do.
spark.sql.shuffle.partitions 2
spark.sql.adaptive.coalescePartitions.enabled false
# On so few rows, compiling takes longer than running.
spark.sql.codegen.wholeStage false
spark.driver.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m
spark.executor.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spark") / "my college"
    init(folder)
    steps = pd.DataFrame({"topic": ["other"], "next_step": [NEXT_STEP]})
    steps.to_csv(folder / "seeds/college/next_steps.csv", index=False)
    return folder


@pytest.fixture(scope="module")
def on_duckdb(project):
    build(project / "duckdb", project=project, **SETTINGS)
    return project / "duckdb"


@pytest.fixture(scope="module")
def events(tmp_path_factory):
    return tmp_path_factory.mktemp("events")


@pytest.fixture(scope="module")
def on_spark(project, events, tmp_path_factory):
    conf = tmp_path_factory.mktemp("conf")
    (conf / "spark-defaults.conf").write_text(CONFIGURATION.format(events=events))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_CONF_DIR", str(conf))
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("SPARK_HOME", str(Path(find_spec("pyspark").origin).parent))
        build(project / "spark", None, "--target", "spark", project=project, **SETTINGS)
    return project / "spark"


def test_the_same_files_are_published_with_the_same_columns(on_duckdb, on_spark):
    def contents(out):
        return {
            path.name: path.suffix == ".parquet" and pq.read_schema(path)
            for path in (out / "published").iterdir()
        }

    assert contents(on_spark) == contents(on_duckdb)


@pytest.mark.parametrize("table", EXACT)
def test_outcomes_spells_and_rates_are_equal_row_for_row(on_duckdb, on_spark, table):
    expected, found = (
        published(out)[table].drop(columns="publication_id") for out in (on_duckdb, on_spark)
    )
    assert len(expected)
    pd.testing.assert_frame_equal(found, expected, check_exact=True)


def test_the_models_get_the_same_inputs(on_duckdb, on_spark):
    files = str(on_spark / "build/spark/tables/main.db/model_inputs/*.parquet")
    with duckdb.connect(on_duckdb / "build/warehouse.duckdb", read_only=True) as database:
        expected, found = (
            rows.order("student_id, semester_index").df()
            for rows in (database.table("model_inputs"), database.read_parquet(files))
        )
    assert found["scoring_batch"].nunique() > 1 and "part_time_semesters" in found
    # The engines may round a tie in a feature's sixth decimal differently.
    pd.testing.assert_frame_equal(found, expected, check_dtype=False, rtol=0, atol=1e-6)


def test_backtest_accuracy_agrees(on_duckdb, on_spark):
    expected, found = (
        published(out)["model_performance"]
        .query("metric == 'roc_auc' and test_term == 'all'")
        .set_index(["model", "population", "outcome"])["value"]
        for out in (on_duckdb, on_spark)
    )
    assert expected["combined", "everyone", "dropped_out"] > 0.6
    pd.testing.assert_series_equal(found, expected, rtol=0, atol=ROC_AUC_TOLERANCE)


def test_the_list_is_in_rank_order_and_keeps_the_colleges_words(on_duckdb, on_spark):
    assert len(list(on_spark.glob("build/spark/tables/main.db/student_risk/*.parquet"))) > 1
    tables = published(on_spark)
    students = len(published(on_duckdb)["student_risk"])
    assert list(tables["student_risk"]["risk_rank"]) == list(range(1, students + 1))
    assert set(tables["advisor_list"]["next_step"]) == {NEXT_STEP}


def test_students_were_scored_in_the_executors(on_spark, events):
    [log] = events.glob("app-*")
    happenings = [json.loads(line) for line in log.read_bytes().splitlines()]
    scoring_stages = {
        stage["Stage ID"]
        for job in happenings
        if job["Event"] == "SparkListenerJobStart"
        and job["Properties"].get("spark.job.description") == "scored_models"
        for stage in job["Stage Infos"]
        if "FlatMapGroupsInArrow" in json.dumps(stage["RDD Info"])
    }
    executors = {
        task["Task Info"]["Executor ID"]
        for task in happenings
        if task["Event"] == "SparkListenerTaskEnd"
        and task["Stage ID"] in scoring_stages
        and task["Task Metrics"]["Output Metrics"]["Records Written"]
    }
    assert executors and "driver" not in executors


def test_sparks_state_is_private_and_stays_in_the_build_folder(project, on_spark):
    assert stat.S_IMODE((on_spark / "build/spark").stat().st_mode) == 0o700
    strays = {"metastore_db", "derby.log", "spark-warehouse", "artifacts"}
    assert not strays & {path.name for path in project.iterdir()}


def test_a_second_build_replaces_tables_and_stops_faulty_feature_files(project, on_spark):
    """With Spark's default settings, and on the tables that the first build left."""
    for name, sql in FAULTY_FILES.items():
        (project / f"models/extra_features/{name}.sql").write_text(sql)
    arguments = ("--target", "spark", "--select", "next_steps", "known_moments", *FAULTY_FILES)
    settings = SETTINGS | {"extra_features": list(FAULTY_FILES)}
    result = run_dbt(on_spark, None, *arguments, project=project, **settings)
    for name in FAULTY_FILES:
        (project / f"models/extra_features/{name}.sql").unlink()
    for said in ("peeking.sql looks ahead", "bare.sql reads something", "input.terms", "ERROR=2 "):
        assert said in result.stdout, result.stdout[-3000:]
