"""Runs dbt as a user does, with its output, target and logs in one folder."""

import json
import os
import sysconfig
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb

from benchmark.measure import Run, run
from benchmark.stages import Cost, Stage, Step, costs, steps_of


@dataclass(frozen=True)
class College:
    name: str
    records: Path
    as_of_term: str | None = None


@dataclass(frozen=True)
class Build:
    out: Path
    run: Run
    steps: list[Step]
    stages: dict[Stage, Cost]

    @property
    def published(self) -> Path:
        return self.out / "published"

    @property
    def database(self) -> Path:
        return self.published / "retention.duckdb"

    @property
    def warehouse_file(self) -> Path:
        return self.out / "build/warehouse.duckdb"

    def warehouse(self) -> duckdb.DuckDBPyConnection:
        return duckdb.connect(self.warehouse_file, read_only=True)


def dbt(
    college: College, out: Path, arguments: Sequence[str] = ("build",), **settings: object
) -> Build:
    """With a new `out`, nothing is cached: neither fits nor dbt's parse."""
    target = out / "target"
    paths = {
        "RETENTION_DATA": college.records,
        "RETENTION_OUT": out,
        "DBT_TARGET_PATH": target,
        "DBT_LOG_PATH": out / "logs",
    }
    variables = json.dumps({"as_of_term": college.as_of_term, **settings})
    measured = run(
        [Path(sysconfig.get_path("scripts"), "dbt"), *arguments, "--vars", variables],
        environment=os.environ | {name: str(path) for name, path in paths.items()},
    )
    results, manifest = (
        json.loads((target / f"{name}.json").read_bytes()) for name in ("run_results", "manifest")
    )
    steps = steps_of(results, manifest)
    return Build(out, measured, steps, costs(measured, steps))
