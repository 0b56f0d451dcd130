"""What the hooks' steps need from the engine that holds a build's tables."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Protocol

import pandas as pd
from duckdb import DuckDBPyConnection


class UnreadableTable(Exception):
    """A query named a table that it was not given."""


class Warehouse(Protocol):
    def replace_input(self, files: Mapping[str, Path]) -> None:
        """Makes each Parquet file a table of the `input` schema."""

    def reader(self, relations: Mapping[str, str]) -> DuckDBPyConnection:
        """A new connection with a view of each relation, by name, that keeps its row order."""

    def as_of_semester(self) -> int:
        """The as-of `semester_index`, or 0 in an empty build."""

    def run_twice(
        self, sql: str, readable: Mapping[str, bool], terms: list[str], fewer_terms: list[str]
    ) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
        """Both results of a query that sees only the readable tables, in batches of students.

        A table marked true shows only its rows for `terms`, and then only those for `fewer_terms`.
        """
