"""An analyst's own features, in a copy of the project."""

import json
import shutil
import subprocess
import sys

import duckdb
import numpy as np
import pytest
from warehouse import PROJECT, build, environment_for, run_dbt

from retention.simulate.college import simulate, write_csv

KEYS = "student_id, term, point"
FILES = {
    "holds": f"""select {KEYS}, cast(x_census_hold as boolean) as has_hold, x_survey as survey
        from {{{{ ref('known_enrollments') }}}} where registrations_ago = 0""",
    "ethnicity": f"""select {KEYS}, race || x_religion as origin
        from {{{{ ref('known_students') }}}}""",
    "status": f"select {KEYS}, x_final_status from {{{{ ref('known_students') }}}}",
    "dated": f"select {KEYS}, date '2020-01-01' as day from {{{{ ref('known_moments') }}}}",
    "rare": f"""select {KEYS}, case when right(student_id, 2) in ('00', '50')
        then 1 / (4050 - semester_index) end as award from {{{{ ref('known_moments') }}}}""",
    "repeated": f"select {KEYS}, term_gpa as gpa from {{{{ ref('known_enrollments') }}}}",
    "misspelt": """select student_id, upper(term) as term, point, 1 as one
        from {{ ref('known_moments') }}""",
    "raw": "select student_id, term, 'census' as point from {{ source('input', 'enrollments') }}",
    "bare": f"""select {KEYS}, students.race as background
        from {{{{ ref('known_moments') }}}} join input.students using (student_id)""",
    "keyless": "select student_id, term, 1 as last_gpa from {{ ref('known_moments') }}",
    "calendar": f"""select {KEYS}, (select max(year) from {{{{ ref('terms_ahead') }}}}) as year
        from {{{{ ref('known_moments') }}}}""",
    "terms_ahead": "select year from {{ source('input', 'terms') }}",
    "far_peeking": f"""select {KEYS}, lead(credits_attempted, 6, 0) over (
            partition by student_id, point order by semester_index
        ) as later_load from {{{{ ref('known_moments') }}}}""",
    "peeking": f"""select {KEYS}, avg(credits_attempted) over (partition by major) as major_load
        from {{{{ ref('known_moments') }}}}""",
}
SETTINGS = {"as_of_term": "Fall 2020", "backtest_semesters": 2}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The records have a hold that often comes before leaving, and a status set after it."""
    folder = tmp_path_factory.mktemp("project")
    for part in ("macros", "models", "python_models", "seeds", "tests/data"):
        shutil.copytree(PROJECT / part, folder / part)
    for file in ("dbt_project.yml", "profiles.yml", "selectors.yml"):
        shutil.copy(PROJECT / file, folder)
    for name, sql in FILES.items():
        (folder / f"models/extra_features/{name}.sql").write_text(sql)

    tables = simulate(5000, seed=5)
    students, enrollments = tables["students"], tables["enrollments"]
    has_degree = students["student_id"].isin(tables["degrees"]["student_id"])
    students["x_final_status"] = np.where(has_degree, "graduated", "other")
    students["x_religion"] = "none"
    is_last = ~enrollments["student_id"].duplicated(keep="last")
    chance = np.where(is_last, 0.5, 0.08)
    enrollments["X census hold?"] = np.random.default_rng(0).random(len(enrollments)) < chance
    enrollments["x_survey"] = "answered"
    write_csv(tables, folder / "records")
    return folder


def check_future(project, tmp_path, *files):
    settings = {**SETTINGS, "extra_features": files, "as_of_point": "grades"}
    command = [sys.executable, "-c", "from retention.cli import main; main()", "check-future"]
    return subprocess.run(
        [*command, "--vars", json.dumps(settings)],
        cwd=project,
        env=environment_for(tmp_path, project / "records"),
        capture_output=True,
        text=True,
    )


def test_a_listed_file_reaches_every_model_and_shows_what_it_adds(project, tmp_path):
    printed = build(
        tmp_path,
        project / "records",
        project=project,
        unit_tests=True,
        extra_features=["rough_semesters", "ethnicity", "holds"],
        protected_attributes=["sex", "x_religion"],
        publish=False,
        **SETTINGS,
    )
    gains = printed.partition("What holds.sql adds")[2]
    assert "dropped_out: +0." in gains and "helps" in gains
    assert not (tmp_path / "published").exists()
    with duckdb.connect(tmp_path / "build/warehouse.duckdb", read_only=True) as warehouse:
        coefficients, reasons, catalog = (
            warehouse.table(name).df()
            for name in ("survival_coefficients", "risk_reasons", "feature_catalog")
        )
    holds = coefficients.query("feature == 'has_hold' and landmark == 1 and z > 2")
    assert set(holds["model"]) == {"cox", "aalen"}
    assert "Has hold: yes" in set(reasons.query("reason_rank == 1")["sentence"])
    assert catalog.dropna().set_index("feature")["share_filled"].to_dict() == {
        "part_time_semesters": 1,
        "semesters_with_gpa_under_2": 1,
        "has_hold": 1,
        # One is protected, and the other is not known until its term is graded.
        "origin": 0,
        "survey": 0,
    }


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (
            ["raw", "bare", "calendar", "peeking"],
            [
                "raw.sql reads no known_ view",
                "bare.sql reads something",
                "calendar.sql reads something",
                "peeking.sql looks ahead",
                "major_load differs",
            ],
        ),
        (["keyless"], ["keyless.sql has no column point", "has a column named last_gpa"]),
        (["repeated", "misspelt"], ["repeated.sql has more than one row", "not in known_moments"]),
        (
            ["status", "dated", "rare"],
            [
                "x_final_status all but gives away",
                "day of dated.sql is not a",
                "empty for current students: award",
            ],
        ),
    ],
)
def test_a_faulty_file_stops_the_build_by_name(project, tmp_path, files, said):
    arguments = (tmp_path, project / "records", "--select", "+model_features")
    # The sample has too few students with an award to show that it is gone.
    settings = {"extra_features": files, "as_of_term": "Fall 2025", "sample_size": 500}
    result = run_dbt(*arguments, project=project, **settings)
    assert result.returncode != 0
    assert [words for words in said if words not in result.stdout] == []
    assert "Traceback" not in result.stdout


@pytest.mark.slow
def test_the_future_check_passes_honest_features(project, tmp_path):
    result = check_future(project, tmp_path, "rough_semesters", "holds")
    assert result.returncode == 0, result.stderr
    assert "Passed. Deleting everything after the grades of Fall 2019" in result.stdout
    assert not list(tmp_path.rglob("*.parquet"))


@pytest.mark.slow
def test_the_future_check_names_a_feature_that_looks_too_far_ahead_for_the_build_to_see(
    project, tmp_path
):
    result = check_future(project, tmp_path, "far_peeking")
    assert result.returncode != 0
    assert result.stderr.count(" differs in ") == 1 and "later_load differs" in result.stderr
