"""A build's tables in one DuckDB file."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import duckdb
import pandas as pd

from retention.warehouse import UnreadableTable

# A feature file is checked in memory, so at a large college on a share of the students.
_MOST_MOMENTS_CHECKED = 200_000


class DuckDBWarehouse:
    def __init__(self, database: duckdb.DuckDBPyConnection) -> None:
        self._database = database

    def replace_input(self, files: Mapping[str, Path]) -> None:
        self._database.begin()
        self._database.execute("create schema if not exists input")
        for name, file in files.items():
            rows = "read_parquet(?, hive_partitioning = false)"
            create = f"create or replace table input.{name} as from {rows}"
            self._database.execute(create, [str(file)])
        self._database.commit()

    def reader(self, relations: Mapping[str, str]) -> duckdb.DuckDBPyConnection:
        reader = self._database.cursor()
        for name, relation in relations.items():
            reader.execute(f"create temp view {name} as from {relation}")
        return reader

    def as_of_semester(self) -> int:
        [(now,)] = self._database.table("int_as_of").select("semester_index").fetchall() or [(0,)]
        return int(now)

    def run_twice(
        self, sql: str, readable: Mapping[str, bool], terms: list[str], fewer_terms: list[str]
    ) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
        moments = len(self._database.table("known_moments").filter(_is_in(terms)))
        is_drawn = duckdb.SQLExpression(
            f"hash(student_id) % {moments // _MOST_MOMENTS_CHECKED + 1} = 0"
        )
        try:
            whole, cut = (
                self._run(sql, readable, is_drawn & _is_in(shown)) for shown in (terms, fewer_terms)
            )
        except (
            duckdb.CatalogException,
            duckdb.BinderException,
            duckdb.PermissionException,
        ) as error:
            raise UnreadableTable(str(error).splitlines()[0]) from error
        yield whole, cut

    def _run(
        self, sql: str, readable: Mapping[str, bool], is_shown: duckdb.Expression
    ) -> pd.DataFrame:
        """In an empty database, so that reading any other table fails."""
        with duckdb.connect() as empty:
            # The compiled SQL names its tables by the build database's catalog.
            empty.execute("attach ':memory:' as warehouse; use warehouse")
            empty.execute("set enable_external_access = false")
            for table, has_moments in readable.items():
                rows = self._database.table(table)
                shown = rows.filter(is_shown) if has_moments else rows
                empty.from_arrow(shown.to_arrow_table()).create(table)
            result: pd.DataFrame = empty.execute(sql).df()
        return result


def _is_in(terms: list[str]) -> duckdb.Expression:
    return duckdb.ColumnExpression("term").isin(*map(duckdb.ConstantExpression, terms))
