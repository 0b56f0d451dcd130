"""Gives a sheet's columns the contract's names, and keeps the rows that are records."""

import re
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from retention.errors import BuildStopped
from retention.load.cells import cells_of, first_given
from retention.load.compact import Cells, encoded, filtered, repeated, rewritten, where
from retention.load.contract import Table
from retention.load.mapping import Source
from retention.load.margins import find_records
from retention.load.report import Report, place
from retention.load.sources.sheet import SEVERAL_VALUES, Sheet, extra_name, header_key


def wanted_headers(table: Table, source: Source) -> set[str]:
    names = [column.name for column in table.columns]
    local = [header for headers in source.columns.values() for header in headers]
    return set(map(header_key, [*names, *local, *source.only]))


def named_cells(
    table: Table, source: Source, sheet: Sheet, report: Report
) -> tuple[dict[str, Cells], NDArray[np.int64]]:
    """The columns that the sheet has, and the line of each record."""
    headers = _headers(table, source, sheet)
    text = _Text(sheet)
    cells = {name: first_given(*map(text.under, found)) for name, found in headers.items()}
    required = [column.name for column in table.columns if column.required]
    needed = required + [column.name for column in table.columns if column.needs_header]
    missing = [name for name in needed if name not in cells]
    term_is_in_name = missing == ["term"] and "student_id" in cells and sheet.name_in_folder
    if missing and not term_is_in_name:
        raise BuildStopped([_missing(sheet, name, source, bool(cells)) for name in missing])

    used = {header_key(header) for found in [*headers.values(), source.only] for header in found}
    unused = [name for name in sheet.rows.column_names if header_key(name) not in used | {""}]
    if unused and table.is_contract:
        action = "Not loaded. Name one in mapping.yml, or rename it to x_... to keep it."
        report.note(sheet.name, f"Unknown columns: {', '.join(unused)}.", action)

    key_headers = {name: headers[name][0] for name in required if name in headers}
    is_kept = find_records(sheet, cells, text.first_cells(), key_headers, report)
    for header, values in source.only.items():
        is_wanted = _is_one_of(text.under(header), values)
        issue = f"{header} is not {' or '.join(values)}."
        report.lines(sheet.name, sheet.lines[is_kept & ~is_wanted], issue)
        is_kept &= is_wanted
    if term_is_in_name:
        # Other words go only before a long code: in `Fall_2019`, the word is part of the term.
        prefix = rf"(?i)^[a-z_ -]+(?=\d{{5,}}$)|^({table.name}|term)[\W_]*"
        term = re.sub(prefix, "", str(sheet.name_in_folder))
        cells["term"] = cells_of(repeated(term, len(is_kept), pa.string()))
    return {
        name: _recoded(filtered(column, is_kept), source.codes.get(name, {}))
        for name, column in cells.items()
    }, sheet.lines if is_kept.all() else sheet.lines[is_kept]


def _headers(table: Table, source: Source, sheet: Sheet) -> dict[str, list[str]]:
    """The headers that fill each column. The mapping's names come before the contract's."""
    given = sheet.rows.column_names
    keys = {header_key(header): header for header in reversed(given)}
    headers = {name: [header] for header in given if (name := extra_name(header))}
    for name in dict.fromkeys([*(column.name for column in table.columns), *source.columns]):
        for choices in (source.columns.get(name, []), [name]):
            if found := [keys[key] for key in map(header_key, choices) if key in keys]:
                headers[name] = found
                break
    return headers


def _missing(sheet: Sheet, name: str, source: Source, has_header: bool) -> str:
    wanted = " or ".join(source.columns.get(name, [name]))
    problem = f"{sheet.name} has no column {wanted}. Add it, or give its local name in mapping.yml."
    # A first row that is not a header is a student's record, so the headers are not listed.
    return problem if has_header else f"{problem} The file needs a header row."


def _is_one_of(cells: Cells, values: list[str]) -> NDArray[np.bool_]:
    wanted = pc.utf8_lower(pa.array(values, pa.string()))
    is_listed = where(cells, lambda texts: pc.is_in(pc.utf8_lower(texts), wanted))
    return is_listed | (np.array(cells.is_null()) & ("" in values))


def _recoded(cells: Cells, codes: dict[str, str]) -> Cells:
    if not codes:
        return cells
    meanings = {code.lower(): meaning or None for code, meaning in codes.items()}

    def recode(texts: pa.Array) -> pa.Array:
        return pa.array([meanings.get(t.lower(), t) for t in texts.to_pylist()], pa.string())

    if meanings.get(""):
        cells = encoded(cells.dictionary_decode().fill_null(""))
    return rewritten(cells, recode)


class _Text:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._keys = [header_key(header) for header in sheet.rows.column_names]
        self._read: dict[int, Cells] = {}

    def under(self, header: str) -> Cells:
        """Columns of one name are one column, as long as they never disagree."""
        columns = [self._at(at) for at, key in enumerate(self._keys) if key == header_key(header)]
        if not columns:
            problem = f"has no column {header}, which `only` names. Correct mapping.yml."
            raise BuildStopped([f"{self._sheet.name} {problem}"])
        cells = first_given(*columns)
        for other in columns[1:]:
            if (row := pc.index(pc.not_equal(cells, other), True).as_py()) >= 0:
                line = place(self._sheet.name, self._sheet.lines[row])
                raise BuildStopped([f"{line}: two columns named {header} differ. Keep one."])
        return cells

    def first_cells(self) -> Cells:
        with suppress(BuildStopped):
            return self._at(0)
        return repeated(None, len(self._sheet.rows), pa.string())

    def _at(self, position: int) -> Cells:
        if position not in self._read:
            try:
                cells = cells_of(self._sheet.rows.column(position))
            except pa.ArrowException:
                cells = None
            if cells is None or cells.dictionary.index(SEVERAL_VALUES).as_py() >= 0:
                name = self._sheet.rows.column_names[position]
                problem = f"column {name} holds lists or bytes. Give each row one text or number."
                raise BuildStopped([f"{self._sheet.name}: {problem}"])
            self._read[position] = cells
        return self._read[position]
