"""Builds a college twice, with and without the future, and compares features and scores."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
import pandas as pd

from retention.errors import BuildStopped
from retention.future_check.differences import differences
from retention.future_check.records import shuffled, without_future
from retention.load.contract import read_contract
from retention.load.report import ORIGIN
from retention.project import warehouse_in
from retention.terms import Term

_KEY = ["student_id", "term"]
_RISKS = ["risk_next_semester", "risk_dropout", "risk_two_years"]
_LOG_LINES_SHOWN = 30


def check_future(project: Path, out: Path, variables: Mapping[str, Any], back: int) -> str:
    if not (project / "dbt_project.yml").exists():
        raise BuildStopped([f"{project} has no dbt_project.yml. Run this in the project's folder."])
    contract = read_contract(warehouse_in(project))
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="check_future_", dir=out) as scratch:
        print("Building the whole records...", flush=True)
        whole = _Build(Path(scratch, "whole"), None, {**variables, "backtest_semesters": back})
        info = whole.read("build_info").iloc[0]
        semester_index, point = int(info["as_of_term_order"]) - back, info["as_of_point"]
        semester = Term.of_semester(semester_index)
        protected = list(whole.read("input.protected_columns")["name"])
        tables = {name: whole.read(f"input.{name}") for name in contract.tables}
        tables = shuffled(without_future(tables, semester, point), protected)
        records = Path(scratch, "records")
        records.mkdir()
        for name, rows in tables.items():
            rows.drop(columns=ORIGIN).to_parquet(records / f"{name}.parquet", index=False)

        moment = f"the {point} of {semester}"
        print(f"Building the records as they stood at {moment}...", flush=True)
        then = {"as_of_term": str(semester), "as_of_point": point, "backtest_semesters": 0}
        cut = _Build(Path(scratch, "cut"), records, {**variables, **then})
        features = list(whole.read("model_features")["feature"])
        inputs = whole.read("model_inputs").query("semester_index <= @semester_index")
        problems = differences(inputs, cut.read("model_inputs"), _KEY, features)
        scores = whole.read("backtest_scores").query("term_order == @semester_index")
        published = cut.read("student_risk").dropna(subset="risk_dropout")
        problems = problems or differences(scores, published, _KEY, _RISKS)
    if problems:
        cause = f"These use something that was unknown at {moment}, or a protected attribute:"
        raise BuildStopped([f"FAILED. {cause}", *problems])
    files = ", ".join(json.loads(info["settings"])["extra_features"]) or "none"
    risks = f"The risks of the {len(scores):,} students scored then were the same too."
    return (
        f"Passed. Deleting everything after {moment} and shuffling protected attributes changed "
        f"none of {len(features)} features for {len(inputs):,} student-semesters. "
        f"{risks if len(scores) else 'Risks were not checked: there was too little history then.'}"
        f"\nExtra feature files checked: {files}."
    )


class _Build:
    def __init__(self, out: Path, data: Path | None, variables: Mapping[str, Any]) -> None:
        self._database = out / "build/warehouse.duckdb"
        places = {"RETENTION_OUT": out, "DBT_TARGET_PATH": out / "target"}
        places |= {"RETENTION_DATA": data} if data else {}
        command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", "build", "--quiet"]
        command += ["--target", "duckdb", "--no-use-colors", "--exclude-resource-type", "unit_test"]
        # Without a trial of features; the publication goes to the scratch folder.
        command += ["--vars", json.dumps({**variables, "publish": True}, default=str)]
        environment = os.environ | {name: str(path.absolute()) for name, path in places.items()}
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
        if result.returncode:
            log = (result.stdout + result.stderr).splitlines()[-_LOG_LINES_SHOWN:]
            raise BuildStopped(["Nothing was checked, because that build stopped:", "\n".join(log)])

    def read(self, table: str) -> pd.DataFrame:
        with duckdb.connect(self._database, read_only=True) as database:
            rows: pd.DataFrame = database.table(table).df()
        return rows
