"""The steps that dbt's hooks run: loading, checking a feature file, and publishing."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from retention import publisher
from retention.cache import open_cache
from retention.errors import BuildStopped
from retention.future_check.feature_file import check_feature_file
from retention.load.input_layer import input_layer
from retention.project import warehouse_in
from retention.settings import read_settings
from retention.summary import summarise


def load(warehouse: DuckDBPyConnection, out: Path, request: Mapping[str, Any]) -> str:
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
    warehouse.begin()
    warehouse.execute("create schema if not exists input")
    for name, file in files.items():
        rows = "read_parquet(?, hive_partitioning = false)"
        warehouse.execute(f"create or replace table input.{name} as from {rows}", [str(file)])
    warehouse.commit()
    source = data or "the SIMULATED demo college (RETENTION_DATA is not set)"
    notices.append(
        f"Loaded {pq.read_metadata(files['students']).num_rows:,} students from {source}."
    )
    return "\n".join(notices)


def check_feature(warehouse: DuckDBPyConnection, out: Path, request: Mapping[str, Any]) -> str:
    check_feature_file(warehouse, request["name"], request["sql"], request["readable"])
    return f"{request['name']}.sql does not look ahead."


def publish(warehouse: DuckDBPyConnection, out: Path, request: Mapping[str, Any]) -> str:
    # Drawing libraries are slow to import, and most dbt commands never publish.
    from retention.handouts.files import add_files

    relations = _relations(warehouse, request)
    edition = publisher.Edition.described_by(relations["build_info"].to_arrow_table())
    folder, reason = publisher.destination(out, edition)
    tables = ((name, relation.to_arrow_reader()) for name, relation in relations.items())
    results = f"Results: {folder} (start with report.html and advisor_list.xlsx)"

    def complete(public_tables: DuckDBPyConnection, draft: Path) -> str:
        add_files(public_tables, draft)
        return summarise(public_tables, [reason or "", results])

    return publisher.publish(tables, folder, edition.is_simulated, complete)


def preview(warehouse: DuckDBPyConnection, out: Path, request: Mapping[str, Any]) -> str:
    ending = "Nothing was published: `publish` is false. `dbt show` reads this build's tables."
    with warehouse.cursor() as public_tables:
        for name, relation in request["tables"].items():
            public_tables.execute(f"create temp view {name} as from {relation}")
        return summarise(public_tables, [ending])


def _relations(
    warehouse: DuckDBPyConnection, request: Mapping[str, Any]
) -> dict[str, DuckDBPyRelation]:
    return {
        name: warehouse.sql(f"select * from {relation}")
        for name, relation in request["tables"].items()
    }
