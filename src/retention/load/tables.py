"""Checks one file against its table's definition and types its columns."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from retention.errors import BuildStopped
from retention.load.contract import Column, Table
from retention.load.files import File

Parser = Callable[[str], object]

_TYPES = {
    "string": pa.string(),
    "double": pa.float64(),
    "integer": pa.int32(),
    "boolean": pa.bool_(),
}
_NOT_GIVEN = {"na", "n/a", "#n/a", "nan", "null"}
_EXAMPLES_SHOWN = 3


@dataclass(frozen=True)
class Finding:
    """Something about the input that was dealt with, and is reported in `data_issues`."""

    table_name: str
    file: str
    line: int | None
    row_count: int | None
    issue: str
    action: str


def empty_table(table: Table) -> pa.Table:
    columns = [(column.name, _TYPES[column.data_type]) for column in table.columns]
    return pa.schema([*columns, ("source_line", pa.int64())]).empty_table()


def read_table(
    table: Table, file: File, parser_of: Callable[[Column], Parser | None]
) -> tuple[pa.Table, list[Finding]]:
    text, unused = _named_text(table, file)
    findings = []
    if unused:
        issue = f"Unknown columns: {', '.join(unused)}."
        action = "Not loaded. Rename one to a documented column, or to x_... to keep it."
        findings.append(Finding(table.name, file.name, None, None, issue, action))

    rows = _typed(table, file, text, parser_of)
    distinct = _without_repeats(table, file, rows)
    if repeats := len(rows) - len(distinct):
        line = np.setdiff1d(rows["source_line"], distinct["source_line"], assume_unique=True).min()
        issue = "Rows repeat an earlier row exactly."
        findings.append(Finding(table.name, file.name, int(line), repeats, issue, "Counted once."))
    return distinct, findings


def _named_text(table: Table, file: File) -> tuple[pa.Table, list[str]]:
    """The file's known columns as trimmed text, with line numbers; and its other columns' names."""
    raw = file.read()
    known = {column.name for column in table.columns}
    names = [re.sub(r"[\s-]+", "_", name.strip().lower()) for name in raw.column_names]
    # SQL models select x_ columns by name, so a name must be safe there.
    names = [
        "_".join(re.findall("[a-z0-9]+", name)) if name[:2] == "x_" else name for name in names
    ]
    kept = [name for name in names if name in known or name.startswith("x_")]
    problems = [
        f"{file.name} has no column {column.name}. Add it, or rename the one that holds it."
        + file.header_advice
        for column in table.columns
        if column.required and column.name not in names
    ]
    problems += [
        f"{file.name} has two columns named {name}. Keep one."
        for name in sorted(set(kept))
        if kept.count(name) > 1
    ]
    if problems:
        raise BuildStopped(problems)

    cells = {name: _trimmed(file, name, raw.column(names.index(name))) for name in kept}
    is_filled = reduce(pc.or_, map(pc.is_valid, cells.values()))
    lines = np.arange(len(raw)) + file.first_line
    unused = [name for name in names if name and name not in kept]
    return pa.table({**cells, "source_line": lines}).filter(is_filled), unused


def _trimmed(file: File, name: str, cells: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_floating(cells.type):
        cells = pc.if_else(pc.is_nan(cells), None, cells)
    try:
        text = pc.replace_substring(cells.cast(pa.string()), "\N{NO-BREAK SPACE}", " ")
    except pa.ArrowException as error:
        problem = f"{file.name}: column {name} holds {cells.type}. Save it as text or numbers."
        raise BuildStopped([problem]) from error
    text = pc.utf8_trim_whitespace(pc.utf8_trim(text, " \t\r\n\0"))
    return pc.if_else(pc.equal(text, ""), None, text)


def _typed(
    table: Table, file: File, text: pa.Table, parser_of: Callable[[Column], Parser | None]
) -> pa.Table:
    lines = text["source_line"]
    typed, problems = {}, []
    for column in table.columns:
        if column.name not in text.column_names:
            typed[column.name] = pa.nulls(len(text), _TYPES[column.data_type])
            continue
        cells = text[column.name]
        if column.required and cells.null_count:
            empty = lines.filter(pc.is_null(cells))
            problems.append(
                f"{file.place(empty[0].as_py())}: {column.name} is empty{_also(len(empty))}. "
                "Fill it in, or remove the row."
            )
        if parse := parser_of(column):
            cells, complaints = _parsed(column, cells, parse)
            problems += _described(file, column, text, complaints)
        typed[column.name] = cells
    if problems:
        raise BuildStopped(problems)
    extras = {name: text[name] for name in text.column_names if name.startswith("x_")}
    return pa.table({**typed, **extras, "source_line": lines})


def _parsed(
    column: Column, cells: pa.ChunkedArray, parse: Parser
) -> tuple[pa.ChunkedArray, dict[str, str]]:
    """Parses each distinct text once, and collects the complaint about each that fails."""
    distinct = pc.unique(cells).drop_null()
    values, complaints = [], {}
    for text in distinct.to_pylist():
        value = None
        try:
            if column.required or text.lower() not in _NOT_GIVEN:
                value = parse(text)
        except ValueError as error:
            complaints[text] = str(error)
        values.append(value)
    return pa.array(values, _TYPES[column.data_type]).take(pc.index_in(cells, distinct)), complaints


def _described(file: File, column: Column, text: pa.Table, complaints: dict[str, str]) -> list[str]:
    problems = []
    for value, complaint in list(complaints.items())[:_EXAMPLES_SHOWN]:
        lines = text["source_line"].filter(pc.equal(text[column.name], value))
        place = file.place(lines[0].as_py()) + _also(len(lines))
        problems.append(f"{place}: {column.name} {value[:40]!r} {complaint}.")
    if (more := len(complaints) - _EXAMPLES_SHOWN) > 0:
        problems.append(f"{file.name}: {more:,} more values of {column.name} cannot be read.")
    return problems


def _without_repeats(table: Table, file: File, rows: pa.Table) -> pa.Table:
    """Collapses exact duplicates. Rows that share a key and differ have no right reading."""
    with duckdb.connect() as database:
        database.register("file_rows", rows)
        key = ", ".join(table.key or ["student_id"])
        shared_keys = f"select 1 from file_rows group by {key} having count(*) > 1 limit 1"
        if not database.sql(shared_keys).fetchall():
            return rows
        distinct = database.sql(
            "select * exclude (source_line), min(source_line) as source_line "
            "from file_rows group by all order by source_line"
        ).to_arrow_table()
        if not table.key:
            return distinct
        database.register("distinct_rows", distinct)
        conflict = database.sql(
            "select min(source_line) as line, max(source_line), count(*) over () "
            f"from distinct_rows group by {key} having count(*) > 1 order by line limit 1"
        ).fetchall()
    if conflict:
        first, other, count = conflict[0]
        others = f" So do {count - 1:,} more sets of rows." if count > 1 else ""
        raise BuildStopped(
            [
                f"{file.place(first)} and {other}: duplicate rows have the same {key} but "
                f"different values.{others} Keep one row for each."
            ]
        )
    return distinct


def _also(rows: int) -> str:
    return f" (and {rows - 1:,} more)" if rows > 1 else ""
