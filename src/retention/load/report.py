"""What the loader has to tell the user: findings, and the problems that stop a build."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePath

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from retention.errors import BuildStopped

ORIGIN = ["source_file", "source_line"]
TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".jsonl", ".ndjson")


@dataclass(frozen=True)
class Finding:
    """Something about the input that was dealt with, and is reported in `data_issues`."""

    table_name: str
    file: str
    line: int | None
    row_count: int | None
    issue: str
    action: str


@dataclass(frozen=True)
class Report:
    """Collects the findings about one table, and a fingerprint of each of its sources."""

    table: str
    findings: list[Finding] = field(default_factory=list)
    fingerprints: dict[str, str] = field(default_factory=dict)

    def note(self, file: str, issue: str, action: str) -> None:
        self.findings.append(Finding(self.table, file, None, None, issue, action))

    def lines(self, file: str, lines: ArrayLike, issue: str, action: str = "Set aside.") -> None:
        if count := np.size(lines):
            first = int(np.min(lines))
            self.findings.append(Finding(self.table, file, first, count, issue, action))

    def rows(self, rows: pa.Table, issue: str, action: str = "Set aside.") -> None:
        for file, part in by_file(rows.select(ORIGIN)):
            self.lines(file, part["source_line"].to_numpy(), issue, action)


class Problems(list[str]):
    """Gathers problems so that the user sees them all at once."""

    @contextmanager
    def gathered(self) -> Iterator[None]:
        try:
            yield
        except BuildStopped as stopped:
            self.extend(stopped.problems)

    def stop(self) -> None:
        if self:
            raise BuildStopped(list(dict.fromkeys(self)))


def by_file(rows: pa.Table) -> Iterator[tuple[str, pa.Table]]:
    files = rows["source_file"]
    for file in sorted(pc.unique(files).to_pylist()):
        yield file, rows.filter(pc.equal(files, file))


def place(file: str, line: int, count: int = 1) -> str:
    unit = "line" if PurePath(file).suffix.lower() in TEXT_SUFFIXES else "row"
    return f"{file}, {unit} {line}" + (f" (and {count - 1:,} more)" if count > 1 else "")


def place_of(rows: pa.Table) -> str:
    """Where the first of these rows is, and how many follow."""
    return place(rows["source_file"][0].as_py(), rows["source_line"][0].as_py(), len(rows))
