"""Gives a sheet's columns the contract's names, and its cells as trimmed text."""

import re

import pyarrow as pa
import pyarrow.compute as pc

from retention.errors import BuildStopped
from retention.load.contract import Table
from retention.load.mapping import Source
from retention.load.margins import without_margins
from retention.load.report import Problems, Report, place
from retention.load.sources.sheet import Sheet, extra_name, header_key

_BLANKS = pa.array(["", "NULL", "\\N", "#N/A"])
_PADDING = " \t\r\n\0"
_LARGEST_EXACT_FLOAT = 2.0**53


def wanted_headers(table: Table, source: Source) -> set[str]:
    names = [column.name for column in table.columns]
    local = [header for headers in source.columns.values() for header in headers]
    return set(map(header_key, [*names, *local, *source.only]))


def named_text(table: Table, source: Source, sheet: Sheet, report: Report) -> pa.Table:
    """The sheet's records, under the names of the columns that it has, with `source_line`."""
    headers = _headers(table, source, sheet)
    text = _Text(sheet)
    cells = {name: pc.coalesce(*map(text.under, found)) for name, found in headers.items()}
    required = [column.name for column in table.columns if column.required]
    missing = [name for name in required if name not in cells]
    if missing == ["term"] and sheet.name_in_folder and "student_id" in cells:
        term = re.sub(rf"(?i)^({table.name}|term)[\W_]*", "", sheet.name_in_folder)
        cells["term"] = pc.if_else(pc.is_valid(cells["student_id"]), term, None)
    elif missing:
        raise BuildStopped([_missing(sheet, name, source, bool(cells)) for name in missing])

    used = {header for found in headers.values() for header in found}
    used |= {text.header(name) for name in source.only}
    unused = [name for name in sheet.rows.column_names if name.strip() and name not in used]
    if unused and table.is_contract:
        action = "Not loaded. Name one in mapping.yml, or rename it to x_... to keep it."
        report.note(sheet.name, f"Unknown columns: {', '.join(unused)}.", action)

    filters = {f"only {name}": text.under(text.header(name)) for name in source.only}
    rows = pa.table({**cells, **filters, "source_line": sheet.lines})
    key_headers = {name: headers[name][0] for name in required if name in headers}
    rows = without_margins(sheet, rows, text.first_cells(), key_headers, report)
    for name, values in source.only.items():
        wanted = pc.utf8_lower(pa.array(values, pa.string()))
        is_kept = pc.is_in(pc.utf8_lower(rows[f"only {name}"]).fill_null(""), wanted)
        others = rows["source_line"].filter(pc.invert(is_kept))
        report.lines(sheet.name, others.to_numpy(), f"{name} is not {' or '.join(values)}.")
        rows = rows.filter(is_kept)
    return rows.drop_columns(list(filters))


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
    # A first row that is not a header is a student's record, which stays out of the log.
    return problem if has_header else f"{problem} The file needs a header row."


class _Text:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._keys = [header_key(header) for header in sheet.rows.column_names]
        self._trimmed: dict[int, pa.ChunkedArray] = {}

    def header(self, name: str) -> str:
        if header_key(name) not in self._keys:
            problem = f"has no column {name}, which `only` names. Correct mapping.yml."
            raise BuildStopped([f"{self._sheet.name} {problem}"])
        return str(self._sheet.rows.column_names[self._keys.index(header_key(name))])

    def under(self, header: str) -> pa.ChunkedArray:
        """Columns of one name are one column, as long as they never disagree."""
        cells, *others = (
            self._at(at) for at, k in enumerate(self._keys) if k == header_key(header)
        )
        for other in others:
            if (row := pc.index(pc.not_equal(cells, other), True).as_py()) >= 0:
                where = place(self._sheet.name, self._sheet.lines[row])
                raise BuildStopped([f"{where}: two columns named {header} differ. Keep one."])
            cells = pc.coalesce(cells, other)
        return cells

    def first_cells(self) -> pa.ChunkedArray:
        with Problems().gathered():
            return self._at(0)
        return pa.chunked_array([pa.nulls(len(self._sheet.rows), pa.string())])

    def _at(self, position: int) -> pa.ChunkedArray:
        if position not in self._trimmed:
            try:
                self._trimmed[position] = _trimmed(self._sheet.rows.column(position))
            except pa.ArrowException:
                name = self._sheet.rows.column_names[position]
                problem = f"column {name} holds lists or bytes. Give each row one text or number."
                raise BuildStopped([f"{self._sheet.name}: {problem}"]) from None
        return self._trimmed[position]


def _trimmed(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_floating(cells.type):
        return _float_text(cells)
    text = cells.cast(pa.string())
    if pc.all(pc.string_is_ascii(text), min_count=0).as_py():
        text = pc.ascii_trim(text, _PADDING)
    else:
        text = pc.replace_substring(pc.utf8_normalize(text, "NFC"), "\N{NO-BREAK SPACE}", " ")
        text = pc.utf8_trim_whitespace(pc.utf8_trim(text, _PADDING + "\ufeff\N{ZERO WIDTH SPACE}"))
    # Exports write ="007" so that a spreadsheet keeps the zeros.
    if pc.any(pc.starts_with(text, '="')).as_py():
        text = pc.replace_substring_regex(text, '^="([^"]*)"$', r"\1")
    is_blank = pc.is_in(text, _BLANKS)
    return pc.if_else(is_blank, None, text) if pc.any(is_blank).as_py() else text


def _float_text(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    """A whole number is written in full, because it may be an identifier."""
    distinct = pc.unique(cells)
    is_whole = pc.and_(
        pc.equal(pc.floor(distinct), distinct), pc.less(pc.abs(distinct), _LARGEST_EXACT_FLOAT)
    )
    whole = pc.if_else(is_whole, distinct, None).cast(pa.int64()).cast(pa.string())
    text = pc.if_else(pc.is_nan(distinct), None, pc.coalesce(whole, distinct.cast(pa.string())))
    return pa.chunked_array(pc.take(text, pc.index_in(cells, distinct)))
