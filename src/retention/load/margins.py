"""Sets aside the rows of a report that are not records: blanks, totals, notes and headers."""

import re
from collections.abc import Mapping
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from retention.errors import BuildStopped
from retention.load.cells import equal_to, matching
from retention.load.compact import Cells
from retention.load.report import Report, place
from retention.load.sources.sheet import Sheet, header_key

_ROW_COUNT = r"\(?(\d[\d,]*) (?:rows?|row\(s\)|records?)(?: selected| affected)?\)?\.?$"
TOTAL = (
    r"(?i)^(?:(?:grand |sub-? ?)?totals?(?:$|:| ?\(| (?:\d|for |rows|records|students|count))"
    rf"|(?:sum|count|average):?$|{_ROW_COUNT}|.+ total$)"
)
_LAST_TOTAL = r"(?i)(grand )?totals?:?$"
_LEAD_IN = (
    r"(?i)^(?:[#*] |-{3,}|={3,}"
    r"|(?:source|notes?|generated|printed|exported|report|page|confidential)(?:$|[: ]))"
)
NOTE = rf"{_LEAD_IN}|^[a-z]\S* \S+ \S"


def find_records(
    sheet: Sheet,
    cells: Mapping[str, Cells],
    first_cells: Cells,
    key_headers: Mapping[str, str],
    report: Report,
) -> NDArray[np.bool_]:
    """`key_headers` gives each required column's name in the sheet, the identifier first."""
    identifier, header = next(iter(key_headers.items()))
    ids = cells[identifier]
    has_no_id = np.array(ids.is_null())
    filled = np.zeros(len(ids), np.int16)
    for column in cells.values():
        filled += np.array(column.is_valid()) if column.null_count else 1

    is_total = reduce(np.logical_or, (matching(cells[name], TOTAL) for name in key_headers))
    if has_no_id.any():
        for column in [first_cells, *cells.values()]:
            is_total |= has_no_id & matching(column, TOTAL)
    # In a last row, the count of students may stand where their identifiers do.
    for last in np.flatnonzero(filled)[-1:]:
        is_total[last] |= bool(re.match(_LAST_TOTAL, first_cells[last].as_py() or ""))
    is_note = matching(ids, _LEAD_IN)
    # A note stands alone in the first column, which need not be one that is loaded.
    is_alone = filled <= int(any(first_cells is column for column in cells.values()))
    if is_alone.any():
        is_note |= is_alone & matching(first_cells, NOTE)
    is_header = equal_to(ids, header.strip())
    _check_headers(sheet, np.flatnonzero(is_header))

    is_kept = np.ones(len(ids), bool)
    for issue, is_margin in {
        "Rows hold a total.": is_total,
        "Rows hold a note, not a record.": is_note,
        "Rows repeat the header.": is_header,
        "Rows are empty in every column that is loaded.": filled == 0,
    }.items():
        report.lines(sheet.name, sheet.lines[is_kept & is_margin], issue)
        is_kept &= ~is_margin
    _check_row_count(sheet, first_cells.filter(is_total), int(is_kept.sum()))
    return is_kept


def _check_headers(sheet: Sheet, positions: np.ndarray) -> None:
    """Files that were pasted together must have had their columns in one order."""
    if not len(positions):
        return
    repeats = sheet.rows.take(positions)
    for name, cells in zip(repeats.column_names, repeats.columns, strict=True):
        for line, cell in zip(sheet.lines[positions], cells.to_pylist(), strict=True):
            if header_key(str(cell or "")) != header_key(name):
                problem = "a second header has other columns. Save its rows as a file of their own."
                raise BuildStopped([f"{place(sheet.name, line)}: {problem}"])


def _check_row_count(sheet: Sheet, totals: Cells, found: int) -> None:
    counts = [re.match(_ROW_COUNT, total or "", re.IGNORECASE) for total in totals.to_pylist()]
    stated = sum(int(count[1].replace(",", "")) for count in counts if count)
    if stated > found:
        raise BuildStopped(
            [
                f"{sheet.name} looks cut short: it has {found:,} rows, and its footer says "
                f"{stated:,}. Export it again."
            ]
        )
