"""Finds a table's file and reads it as text."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet

from retention.errors import BuildStopped

_SAVE_AS_CSV = "Save it as CSV UTF-8, with commas between cells and the header in line 1."
READABLE = (".csv", ".parquet")
# Passing over these would silently leave a table out.
_UNREADABLE = ("", ".tsv", ".txt", ".xls", ".xlsx", ".json", ".jsonl", ".csv.gz", ".csv.csv")


@dataclass(frozen=True)
class File:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def _is_csv(self) -> bool:
        return self.path.suffix.lower() == ".csv"

    @property
    def first_line(self) -> int:
        return 2 if self._is_csv else 1

    @property
    def header_advice(self) -> str:
        return " The header must be line 1, with commas between its names." if self._is_csv else ""

    def place(self, line: int) -> str:
        return f"{self.name}, {'line' if self._is_csv else 'row'} {line}"

    def fingerprint(self) -> str:
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def read(self) -> pa.Table:
        try:
            return self._read_csv() if self._is_csv else pa.parquet.ParquetFile(self.path).read()
        except (pa.ArrowException, OSError, UnicodeError) as error:
            remedy = _SAVE_AS_CSV if self._is_csv else "Export it again."
            raise BuildStopped([f"{self.name} cannot be read ({error}). {remedy}"]) from error

    def _read_csv(self) -> pa.Table:
        ragged: list[str] = []

        def note_ragged_row(row: pa.csv.InvalidRow) -> str:
            # Arrow's own message would put the student's record in the log.
            cells = f"{row.actual_columns} cells, where the first line has {row.expected_columns}"
            ragged.append(f"{self.place(row.number)}: {cells}. {_SAVE_AS_CSV}")
            return "error"

        try:
            rows = pa.csv.read_csv(
                self.path,
                # Rows have numbers only when one thread reads.
                pa.csv.ReadOptions(use_threads=False),
                # Empty lines are kept so that line numbers match the file's.
                pa.csv.ParseOptions(
                    newlines_in_values=True,
                    ignore_empty_lines=False,
                    invalid_row_handler=note_ragged_row,
                ),
                pa.csv.ConvertOptions(default_column_type=pa.string()),
            )
        except pa.ArrowInvalid:
            if ragged:
                raise BuildStopped(ragged) from None
            raise
        self._refuse_swallowed_rows(rows)
        return rows

    def _refuse_swallowed_rows(self, rows: pa.Table) -> None:
        """A quote that is never closed turns the rows after it into one cell."""
        whole_row = rf"\n([^\n,]*,){{{len(rows.column_names) - 1}}}"
        for cells in rows.columns:
            if pc.any(pc.match_substring(cells, "\n")).as_py():
                row = pc.index(pc.match_substring_regex(cells, whole_row), True).as_py()
                if row >= 0:
                    problem = "a quote is opened and takes in the lines after it. Close it."
                    raise BuildStopped([f"{self.place(row + self.first_line)}: {problem}"])


def find_file(folder: Path, table: str) -> File | None:
    names = {table + suffix for suffix in READABLE + _UNREADABLE}
    paths = sorted(path for path in folder.iterdir() if path.name.lower() in names)
    readable = [
        path for path in paths if path.suffix.lower() in READABLE and path.stem.lower() == table
    ]
    if len(readable) > 1:
        listed = " and ".join(path.name for path in readable)
        raise BuildStopped([f"{listed} both hold {table}. Keep one of them in the folder."])
    if paths and not readable:
        raise BuildStopped(
            [f"{paths[0].name} cannot be read. Save it as {table}.csv or {table}.parquet."]
        )
    return File(readable[0]) if readable else None
