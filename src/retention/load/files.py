"""Finds a table's file and reads it as text."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

from retention.errors import BuildStopped

_READABLE = (".csv", ".parquet")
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

    def place(self, line: int) -> str:
        return f"{self.name}, {'line' if self._is_csv else 'row'} {line}"

    def fingerprint(self) -> str:
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def read(self) -> pa.Table:
        try:
            return self._read_csv() if self._is_csv else pa.parquet.ParquetFile(self.path).read()
        except (pa.ArrowException, OSError, UnicodeError) as error:
            kind = "comma-separated UTF-8 text, header first" if self._is_csv else "Parquet"
            # Arrow follows its complaint with the row itself, which is a student's record.
            complaint = ": ".join(str(error).split(": ")[:3])
            raise BuildStopped(
                [f"{self.name} cannot be read ({complaint}). Save it again as {kind}."]
            ) from error

    def _read_csv(self) -> pa.Table:
        rows = pa.csv.read_csv(
            self.path,
            # Errors name their row only when one thread reads.
            pa.csv.ReadOptions(use_threads=False),
            # Empty lines are kept so that line numbers match the file's.
            pa.csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
            pa.csv.ConvertOptions(default_column_type=pa.string()),
        )
        return rows.rename_columns(rows.column_names)  # Decodes the header, which may fail.


def find_file(folder: Path, table: str) -> File | None:
    names = {table + suffix for suffix in _READABLE + _UNREADABLE}
    paths = sorted(path for path in folder.iterdir() if path.name.lower() in names)
    readable = [
        path for path in paths if path.suffix.lower() in _READABLE and path.stem.lower() == table
    ]
    if len(readable) > 1:
        listed = " and ".join(path.name for path in readable)
        raise BuildStopped([f"{listed} both hold {table}. Keep one of them in the folder."])
    if paths and not readable:
        raise BuildStopped(
            [f"{paths[0].name} cannot be read. Save it as {table}.csv or {table}.parquet."]
        )
    return File(readable[0]) if readable else None
