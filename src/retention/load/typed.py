"""Types one sheet's text, and names every cell that cannot be read."""

from collections.abc import Callable

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from retention.load.cells import equal_to, matching
from retention.load.compact import Cells, repeated, with_values
from retention.load.contract import Column, Table
from retention.load.report import Problems, place
from retention.load.values import Parser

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
    return typed(table, {}, "", np.empty(0, np.int64), lambda column: None)


def typed(
    table: Table,
    cells: dict[str, Cells],
    file: str,
    lines: NDArray[np.int64],
    parser_of: Callable[[Column], Parser | None],
) -> pa.Table:
    problems = Problems()

    def complain(is_faulty: pa.Array | NDArray[np.bool_], complaint: str) -> None:
        if len(faulty := pa.array(lines).filter(is_faulty)):
            problems.append(f"{place(file, faulty[0].as_py(), len(faulty))}: {complaint}.")

    columns = {}
    for column in table.columns:
        name = column.name
        if name not in cells:
            columns[name] = repeated(None, len(lines), _TYPES[column.data_type])
            continue
        given = cells[name]
        if column.required and given.null_count:
            complain(given.is_null(), f"{name} is empty. Fill it in, or remove the row")
        if name == "student_id":
            rounded = "was rounded to a number like 1.2E+11. Export it as text"
            complain(matching(given, _ROUNDED), f"{name} {rounded}")
        values = given.dictionary
        if parse := parser_of(column):
            values, complaints = _parsed(column, values, parse)
            for value, complaint in list(complaints.items())[:_EXAMPLES_SHOWN]:
                complain(equal_to(given, value), f"{name} {value[:40]!r} {complaint}")
            if (more := len(complaints) - _EXAMPLES_SHOWN) > 0:
                problems.append(f"{file}: {more:,} more values of {name} cannot be read.")
        columns[name] = with_values(given, values)
    problems.stop()
    extras = {name: cells[name] for name in cells if name.startswith("x_")}
    origin = {"source_file": repeated(file, len(lines), pa.string()), "source_line": lines}
    return pa.table(columns | extras | origin)


def _parsed(column: Column, texts: pa.Array, parse: Parser) -> tuple[pa.Array, dict[str, str]]:
    values, complaints = [], {}
    for text in texts.to_pylist():
        value = None
        try:
            if column.required or text.lower() not in _NOT_GIVEN:
                value = parse(text)
        except ValueError as error:
            complaints[text] = str(error)
        values.append(value)
    return pa.array(values, _TYPES[column.data_type]), complaints
