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
import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from retention.errors import BuildStopped
from retention.future_check.records import shuffled, without_future
from retention.load.contract import read_contract
from retention.terms import Term

_RISKS = ["risk_next_semester", "risk_dropout", "risk_two_years"]
_LOG_LINES_SHOWN = 30


def check_future(project: Path, out: Path, variables: Mapping[str, Any], back: int) -> str:
    if not (project / "dbt_project.yml").exists():
        raise BuildStopped([f"{project} has no dbt_project.yml. Run this in the project's folder."])
    contract = read_contract(project)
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
            rows.drop(columns="source_line").to_parquet(records / f"{name}.parquet", index=False)

        moment = f"the {point} of {semester}"
        print(f"Building the records as they stood at {moment}...", flush=True)
        then = {"as_of_term": str(semester), "as_of_point": point, "backtest_semesters": 0}
        cut = _Build(Path(scratch, "cut"), records, {**variables, **then})
        features = list(whole.read("model_features")["feature"])
        inputs = whole.read("model_inputs").query("semester_index <= @semester_index")
        problems = _differences(inputs, cut.read("model_inputs"), features)
        scores = whole.read("backtest_scores").query("term_order == @semester_index")
        published = cut.read("student_risk").dropna(subset="risk_dropout")
        problems = problems or _differences(scores, published, _RISKS)
    if problems:
        cause = f"These use something that was unknown at {moment}, or a protected attribute:"
        raise BuildStopped([f"FAILED. {cause}", *problems])
    return (
        f"Passed. Deleting everything after {moment} and shuffling protected attributes changed "
        f"none of {len(features)} features for {len(inputs):,} student-semesters, and no risk of "
        f"the {len(scores):,} students scored then."
    )


class _Build:
    def __init__(self, out: Path, data: Path | None, variables: Mapping[str, Any]) -> None:
        self._database = out / "build/warehouse.duckdb"
        places = {"RETENTION_OUT": out, "DBT_TARGET_PATH": out / "target"}
        places |= {"RETENTION_DATA": data} if data else {}
        command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", "build", "--quiet"]
        command += ["--exclude-resource-type", "unit_test"]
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


def _differences(whole: pd.DataFrame, cut: pd.DataFrame, columns: list[str]) -> list[str]:
    whole, cut = (rows.set_index(["student_id", "term"]) for rows in (whole, cut))
    if strays := len(whole.index.symmetric_difference(cut.index)):
        return [f"The list of students differs in {strays:,} rows."]
    cut = cut.reindex(whole.index, columns=columns)
    counts = {column: _differing(whole[column], cut[column]) for column in columns}
    return [
        f"{column} differs in {count:,} of {len(whole):,} rows."
        for column, count in counts.items()
        if count
    ]


def _differing(whole: pd.Series, cut: pd.Series) -> int:
    if is_numeric_dtype(whole):
        numbers = [values.to_numpy(float, na_value=np.nan) for values in (whole, cut)]
        # A sum of floats depends on the order of its rows.
        return int((~np.isclose(numbers[0], numbers[1], rtol=1e-7, equal_nan=True)).sum())
    return int((whole.ne(cut) & (whole.notna() | cut.notna())).sum())
