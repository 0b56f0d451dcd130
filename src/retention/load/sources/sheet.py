"""What every reader is asked for, and what it gives back."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from retention.load.report import Report

# Stands for a list, which is refused only if its column is loaded.
SEVERAL_VALUES = "\x01several values"


@dataclass(frozen=True)
class Sheet:
    """The rows of one file, worksheet, query or collection, and the line that each came from.

    A column may be dictionary-encoded, if it keeps to the order that `compact` describes.
    """

    name: str
    rows: pa.Table
    lines: NDArray[np.int64]
    separator: str | None = None
    name_in_folder: str | None = None


@dataclass(frozen=True)
class Request:
    headers: set[str]
    report: Report
    worksheet: str | None = None
    encoding: str | None = None

    def wants(self, header: str) -> bool:
        return header_key(header) in self.headers or extra_name(header) is not None

    def known_headers(self, row: Iterable[object]) -> int:
        return len({header_key(cell) for cell in row if isinstance(cell, str)} & self.headers)

    def note_titles(self, file: str, header_line: int) -> None:
        self.report.lines(file, range(1, header_line), "Rows come before the header.")


def header_key(header: str) -> str:
    return re.sub(r"[\W_]+", "", header.casefold())


def extra_name(header: str) -> str | None:
    """SQL models select x_ columns by name, so a name must be safe there."""
    words = re.findall("[a-z0-9]+", header.lower())
    return "_".join(words) if re.match(r"\s*[xX][\s_-]", header) and len(words) > 1 else None


def numbered(name: str, rows: pa.Table) -> Sheet:
    return Sheet(name, rows, np.arange(1, len(rows) + 1))


def column_of(values: Sequence[object]) -> pa.Array:
    """Cells of any mix of types, as text."""
    if set(map(type, values)) <= {str, type(None)}:
        return pa.array(values, pa.string())
    return pa.array([None if value is None else _text(value) for value in values], pa.string())


def _text(value: object) -> str:
    if isinstance(value, float):
        # Spreadsheets keep 15 digits; the rest is noise, as in 11.070099999999999.
        return "" if value != value else f"{value:.15g}"
    if isinstance(value, list | dict):
        return SEVERAL_VALUES
    if isinstance(value, Decimal):
        # A NUMBER(9, 2) identifier arrives as 7.00.
        return str(int(value)) if value.is_finite() and value == int(value) else f"{value:f}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, bytes):
        # A BIT(1) flag arrives as one byte.
        return str(value[0]) if value in (b"\0", b"\1") else value.decode(errors="backslashreplace")
    return str(value)
