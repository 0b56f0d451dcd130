"""Where a format's files are read, thinned out, and reshaped by SQL into input tables."""

from collections.abc import Callable

import pyarrow as pa
from duckdb import DuckDBPyConnection

from retention.load.contract import Column, Table
from retention.load.mapping import Source
from retention.load.report import ORIGIN, Problems, Report, by_file, place_of
from retention.load.sources.sheet import Sheet

STUDENT_ID = Column("student_id", "string", required=True)


def text(name: str, *, may_be_absent: bool = False) -> Column:
    return Column(name, "string", needs_header=not may_be_absent)


def number(name: str, highest: float, *, may_be_absent: bool = False) -> Column:
    return Column(name, "double", range=(0, highest), needs_header=not may_be_absent)


def layout(name: str, *columns: Column) -> Table:
    """The columns of a format's file that are read. No other reaches the database."""
    return Table(name, [STUDENT_ID, *columns], required=True, is_contract=False)


class Workbench:
    def __init__(
        self,
        database: DuckDBPyConnection,
        read: Callable[[Table, Source], pa.Table],
        report: Callable[[str], Report],
    ) -> None:
        self.database = database
        self._read = read
        self._report = report

    def read(self, *files: tuple[Table, Source]) -> None:
        problems = Problems()
        for table, source in files:
            with problems.gathered():
                self.database.register("file_rows", self._read(table, source))
                self.database.execute(f"create table {table.name} as select * from file_rows")
        problems.stop()

    def refuse(self, faults: dict[str, dict[str, str]]) -> None:
        """`faults` gives each table's messages, and the condition that calls for each."""
        Problems(
            f"{place_of(rows)}: {message}"
            for table, conditions in faults.items()
            for message, condition in conditions.items()
            if len(rows := self._where(table, condition))
        ).stop()

    def set_aside(self, table: str, reasons: dict[str, str]) -> None:
        for reason, condition in reasons.items():
            if len(rows := self._where(table, condition)):
                self._report(table).rows(rows, reason)
                self.database.execute(f"delete from {table} where {condition}")

    def sheets(self, query: str) -> list[Sheet]:
        """The query's rows, each still under the file and line that it came from."""
        rows = self._ordered(f"({query})", "*")
        parts = list(by_file(rows)) or [("the format's files", rows)]
        return [
            Sheet(file, part.drop_columns(ORIGIN), part["source_line"].to_numpy())
            for file, part in parts
        ]

    def _where(self, table: str, condition: str) -> pa.Table:
        return self._ordered(f"{table} where {condition}", ", ".join(ORIGIN))

    def _ordered(self, rows: str, columns: str) -> pa.Table:
        query = f"select {columns} from {rows} order by {', '.join(ORIGIN)}"
        return self.database.sql(query).to_arrow_table()
