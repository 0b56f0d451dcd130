"""Types one sheet's text, and names every cell that cannot be read."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from retention.load.contract import Column, Table
from retention.load.mapping import Source
from retention.load.numbers import marks_shown
from retention.load.report import Problems, place
from retention.load.sources.sheet import Sheet
from retention.load.values import Parser, Vocabulary

_TYPES = {
    "string": pa.string(),
    "double": pa.float64(),
    "integer": pa.int32(),
    "boolean": pa.bool_(),
}
_NOT_GIVEN = {
    "na",
    "n/a",
    "#n/a",
    "nan",
    "null",
    "(null)",
    "<na>",
    ".",
    "-",
    "--",
    "\u2013",
    "\u2014",
}
_ROUNDED = r"^\d([.,]\d+)?[eE]\+\d+$"
_EXAMPLES_SHOWN = 3


def empty_table(table: Table) -> pa.Table:
    columns = [(column.name, _TYPES[column.data_type]) for column in table.columns]
    origin = [("source_file", pa.string()), ("source_line", pa.int64())]
    return pa.schema(columns + origin).empty_table()


def typed(
    table: Table, source: Source, sheet: Sheet, text: pa.Table, vocabulary: Vocabulary
) -> pa.Table:
    cells = {
        name: _recoded(text[name], source.codes.get(name, {}))
        for name in text.column_names
        if name != "source_line"
    }
    lines = text["source_line"]
    numbers = [cells[c.name] for c in table.columns if c.is_number and c.name in cells]
    marks = _decimal_marks(source, sheet, numbers)
    problems = Problems()

    def complain(is_faulty: pa.ChunkedArray, complaint: str) -> None:
        if len(faulty := lines.filter(is_faulty)):
            problems.append(f"{place(sheet.name, faulty[0].as_py(), len(faulty))}: {complaint}.")

    columns = {}
    for column in table.columns:
        name = column.name
        if name not in cells:
            columns[name] = pa.nulls(len(text), _TYPES[column.data_type])
            continue
        columns[name] = given = cells[name]
        if column.required and given.null_count:
            complain(pc.is_null(given), f"{name} is empty. Fill it in, or remove the row")
        if name == "student_id" and pc.any(pc.match_substring(given, "+")).as_py():
            rounded = "was rounded to a number like 1.2E+11. Export it as text"
            complain(pc.match_substring_regex(given, _ROUNDED), f"{name} {rounded}")
        if parse := vocabulary.parser(column, marks):
            columns[name], complaints = _parsed(column, given, parse)
            for value, complaint in list(complaints.items())[:_EXAMPLES_SHOWN]:
                complain(pc.equal(given, value), f"{name} {value[:40]!r} {complaint}")
            if (more := len(complaints) - _EXAMPLES_SHOWN) > 0:
                problems.append(f"{sheet.name}: {more:,} more values of {name} cannot be read.")
    problems.stop()
    extras = {name: cells[name] for name in sorted(cells) if name.startswith("x_")}
    file = pa.array([sheet.name]).take(np.zeros(len(text), np.int32))
    return pa.table({**columns, **extras, "source_file": file, "source_line": lines})


def _decimal_marks(source: Source, sheet: Sheet, numbers: list[pa.ChunkedArray]) -> set[str]:
    if sheet.separator and source.decimal_mark:
        return {source.decimal_mark}
    # Stored numbers come with a point, and a locale with a decimal comma separates by `;` or tab.
    return marks_shown(numbers, {"."} if sheet.separator in (None, ",") else set())


def _recoded(cells: pa.ChunkedArray, codes: dict[str, str]) -> pa.ChunkedArray:
    if not codes:
        return cells
    found = pc.index_in(pc.utf8_lower(cells), pc.utf8_lower(pa.array(list(codes))))
    meanings = pa.array([meaning or None for meaning in codes.values()], pa.string())
    return pc.if_else(pc.is_valid(found), meanings.take(found), cells)


def _parsed(
    column: Column, cells: pa.ChunkedArray, parse: Parser
) -> tuple[pa.Array, dict[str, str]]:
    """Parses each distinct text once, and collects the complaint about each that fails."""
    encoded = pc.dictionary_encode(cells).combine_chunks()
    values, complaints = [], {}
    for text in encoded.dictionary.to_pylist():
        value = None
        try:
            if column.required or text.lower() not in _NOT_GIVEN:
                value = parse(text)
        except ValueError as error:
            complaints[text] = str(error)
        values.append(value)
    return pa.array(values, _TYPES[column.data_type]).take(encoded.indices), complaints
