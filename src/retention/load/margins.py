"""Sets aside the rows of a report that are not records: blanks, totals, notes and headers."""

import re
from collections.abc import Mapping
from functools import reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from retention.errors import BuildStopped
from retention.load.report import Report, place
from retention.load.sources.sheet import Sheet, header_key

_ROW_COUNT = r"\(?(\d[\d,]*) (?:rows?|row\(s\)|records?)(?: selected| affected)?\)?\.?$"
TOTAL = (
    r"(?i)^(?:(?:grand |sub-? ?)?totals?(?:$|:| ?\(| (?:\d|for |rows|records|students|count))"
    rf"|(?:sum|count|average):?$|{_ROW_COUNT}|.+ total$)"
)
NOTE = (
    r"(?i)^(?:[#*] |-{3,}|={3,}|\S+ \S+ \S"
    r"|(?:source|notes?|generated|printed|exported|report|page|confidential)(?:$|[: ]))"
)


def without_margins(
    sheet: Sheet,
    cells: pa.Table,
    first_cells: pa.ChunkedArray,
    key_headers: Mapping[str, str],
    report: Report,
) -> pa.Table:
    """`key_headers` gives each required column's name in the sheet, the identifier first."""
    identifier, header = next(iter(key_headers.items()))
    values = cells.drop_columns("source_line")
    filled = sum(pc.is_valid(column).to_numpy().astype(np.int16) for column in values.columns)
    has_no_id = pc.is_null(cells[identifier]).to_numpy()

    labels = [cells[name] for name in key_headers]
    if not any(first_cells is label or first_cells.equals(label) for label in labels):
        labels.append(first_cells)
    is_total = reduce(np.logical_or, (_matching(label, TOTAL) for label in labels))
    is_note = np.zeros(len(cells), bool)
    # A note stands alone in the first column, which need not be one that is loaded.
    if (is_alone := filled <= 1).any():
        is_note = is_alone & _matching(first_cells, NOTE)
        is_note &= has_no_id | pc.equal(cells[identifier], first_cells).fill_null(False).to_numpy()
    if has_no_id.any():
        for column in values.columns:
            is_total |= has_no_id & _matching(column, TOTAL)
    is_header = pc.is_in(cells[identifier], pa.array([header.strip()])).to_numpy()
    _check_headers(sheet, np.flatnonzero(is_header))

    is_kept = np.ones(len(cells), bool)
    for issue, is_margin in {
        "Rows hold a total.": is_total,
        "Rows hold a note, not a record.": is_note | _is_rule(cells[identifier]),
        "Rows repeat the header.": is_header,
        "Rows are empty in every column that is loaded.": filled == 0,
    }.items():
        report.lines(sheet.name, sheet.lines[is_kept & is_margin], issue)
        is_kept &= ~is_margin
    if is_kept.all():
        return cells
    _check_row_count(sheet, first_cells.filter(is_total), int(is_kept.sum()))
    return cells.filter(is_kept)


def _matching(cells: pa.ChunkedArray, pattern: str) -> np.ndarray:
    distinct = pc.unique(cells)
    matches = distinct.filter(pc.match_substring_regex(distinct, pattern))
    return np.array(pc.is_in(cells, matches)) if len(matches) else np.zeros(len(cells), bool)


def _is_rule(cells: pa.ChunkedArray) -> np.ndarray:
    return np.array(pc.starts_with(cells, "---").fill_null(False))


def _check_headers(sheet: Sheet, positions: np.ndarray) -> None:
    """Files that were pasted together must have had their columns in one order."""
    repeats = sheet.rows.take(positions)
    for name, cells in zip(repeats.column_names, repeats.columns, strict=True):
        for line, cell in zip(sheet.lines[positions], cells.to_pylist(), strict=True):
            if header_key(str(cell or "")) != header_key(name):
                problem = "a second header has other columns. Save its rows as a file of their own."
                raise BuildStopped([f"{place(sheet.name, line)}: {problem}"])


def _check_row_count(sheet: Sheet, totals: pa.ChunkedArray, found: int) -> None:
    counts = [re.match(_ROW_COUNT, total or "", re.IGNORECASE) for total in totals.to_pylist()]
    stated = sum(int(count[1].replace(",", "")) for count in counts if count)
    if stated > found:
        raise BuildStopped(
            [
                f"{sheet.name} looks cut short: it has {found:,} rows, and its footer says "
                f"{stated:,}. Export it again."
            ]
        )
