"""Runs the real `dbt build` and reads what it published."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd

PROJECT = Path(__file__).parents[2]


def environment_for(out, data):
    environment = {**os.environ, "RETENTION_OUT": str(out), "RETENTION_DATA": str(data or "")}
    # Builds run side by side, so each takes one core and keeps its own artifacts.
    environment |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "LOKY_MAX_CPU_COUNT": "1"}
    return environment | {"DBT_TARGET_PATH": str(out / "target"), "DBT_LOG_PATH": str(out / "logs")}


def dbt_command(*arguments, unit_tests=False, **settings):
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", "build", *arguments]
    command += ["--vars", json.dumps(settings)]
    return [*command, "--select", "fqn:*"] if unit_tests else command


def run_dbt(out, data=None, *arguments, project=PROJECT, **settings):
    command = dbt_command(*arguments, **settings)
    environment = environment_for(out, data)
    return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)


def build(out, data=None, *arguments, **settings):
    """The output of a build that must succeed."""
    result = run_dbt(out, data, *arguments, **settings)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr
    return result.stdout


def published(out, folder="published"):
    return {path.stem: pd.read_parquet(path) for path in (out / folder).glob("*.parquet")}


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def write_files(folder, **files):
    folder.mkdir(parents=True, exist_ok=True)
    for table, text in files.items():
        (folder / f"{table}.csv").write_text(text, encoding="utf-8")
    return folder
