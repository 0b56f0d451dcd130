"""The steps that dbt's hooks run: loading, checking a feature file, and publishing."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq
from duckdb import DuckDBPyConnection

from retention import publisher
from retention.cache import open_cache
from retention.errors import BuildStopped
from retention.future_check.feature_file import check_feature_file
from retention.load.input_layer import input_layer
from retention.project import warehouse_in
from retention.settings import read_settings
from retention.summary import summarise
from retention.warehouse import Warehouse


def run_step(warehouse: Warehouse, out: Path, message: str) -> str:
    """Answers the JSON message of macros/run_step.sql."""
    call = json.loads(message)
    steps = {step.__name__: step for step in (load, check_feature, publish, preview)}
    try:
        reply = {"message": steps[call["step"]](warehouse, out, call["request"])}
    except BuildStopped as stopped:
        reply = {"error": str(stopped)}
    return json.dumps(reply)


def load(warehouse: Warehouse, out: Path, request: Mapping[str, Any]) -> str:
    notices = []
    for folder in publisher.unfinished_swaps(out):
        try:
            publisher.finish_swap(folder)
            notices.append(f"Finished an earlier build's interrupted publication in {folder}.")
        except BuildStopped as stopped:
            notices += stopped.problems

    open_cache(out / "build" / "cache", starts_empty=request["is_full_refresh"])
    data = os.environ.get("RETENTION_DATA")
    project = warehouse_in(Path(request["project"]))
    settings = read_settings(request["settings"], request["given"])
    files = input_layer(project, Path(data) if data else None, out, settings)
    warehouse.replace_input(files)
    source = data or "the SIMULATED demo college (RETENTION_DATA is not set)"
    notices.append(
        f"Loaded {pq.read_metadata(files['students']).num_rows:,} students from {source}."
    )
    return "\n".join(notices)


def check_feature(warehouse: Warehouse, out: Path, request: Mapping[str, Any]) -> str:
    check_feature_file(warehouse, request["name"], request["sql"], request["readable"])
    return f"{request['name']}.sql does not look ahead."


def publish(warehouse: Warehouse, out: Path, request: Mapping[str, Any]) -> str:
    # Drawing libraries are slow to import, and most dbt commands never publish.
    from retention.handouts.files import add_files

    with warehouse.reader(request["tables"]) as built:
        edition = publisher.Edition.described_by(built.table("build_info").to_arrow_table())
        folder, reason = publisher.destination(out, edition)
        tables = ((name, built.table(name).to_arrow_reader()) for name in request["tables"])
        results = f"Results: {folder} (start with report.html and advisor_list.xlsx)"

        def complete(public_tables: DuckDBPyConnection, draft: Path) -> str:
            add_files(public_tables, draft)
            return summarise(public_tables, [reason or "", results])

        return publisher.publish(tables, folder, edition.is_simulated, complete)


def preview(warehouse: Warehouse, out: Path, request: Mapping[str, Any]) -> str:
    ending = "Nothing was published: `publish` is false. `dbt show` reads this build's tables."
    with warehouse.reader(request["tables"]) as public_tables:
        return summarise(public_tables, [ending])
