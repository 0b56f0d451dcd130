"""Reads one table from its sources, and checks it against its definition."""

from functools import partial

import pyarrow as pa

from retention.load.columns import named_cells, wanted_headers
from retention.load.compact import Cells, joined, repeated
from retention.load.contract import Table
from retention.load.mapping import Source
from retention.load.numbers import decimal_marks
from retention.load.repeats import without_repeats
from retention.load.report import Problems, Report
from retention.load.sources.databases import read_collection, read_query
from retention.load.sources.files import Folder
from retention.load.sources.sheet import Request, Sheet, header_key
from retention.load.typed import typed
from retention.load.values import Vocabulary


def read_table(
    table: Table, source: Source, folder: Folder, vocabulary: Vocabulary, report: Report
) -> pa.Table | None:
    """None when the college does not have the table."""
    request = Request(wanted_headers(table, source), report, source.sheet, source.encoding)
    problems = Problems()
    sheets = []
    if source.database and source.query:
        sheets.append(read_query(source.database, source.query, request))
    elif source.database and source.collection:
        sheets.append(read_collection(source.database, source.collection, request))
    else:
        for path, name_in_folder in folder.find(table.name, source.file).items():
            with problems.gathered():
                sheets += folder.read(path, name_in_folder, request)
    # Arrow keeps the memory that reading has freed, where numpy cannot use it.
    pa.default_memory_pool().release_unused()
    problems += _absent_headers(table, source, sheets)
    with problems.gathered():
        rows = checked(table, source, sheets, vocabulary, report) if sheets else None
    problems.stop()
    return rows


def checked(
    table: Table, source: Source, sheets: list[Sheet], vocabulary: Vocabulary, report: Report
) -> pa.Table:
    problems = Problems()
    parts, columns = [], {}
    for sheet in sheets:
        with problems.gathered():
            cells, lines = named_cells(table, source, sheet, report)
            columns[sheet.name] = set(cells)
            if not len(lines):
                report.note(sheet.name, "There are no rows under the header.", "Loaded as empty.")
            numbers = [cells[c.name] for c in table.columns if c.is_number and c.name in cells]
            marks = decimal_marks(numbers, sheet.separator, source.decimal_mark)
            parts.append(typed(table, cells, sheet.name, lines, partial(vocabulary.parser, marks)))
    problems.stop()

    every_column = set().union(*columns.values())
    for name, present in columns.items():
        if absent := ", ".join(sorted(every_column - present)):
            issue = f"The table's other files have columns that this one lacks: {absent}."
            report.note(name, issue, "Left empty for its rows.")
    if source.only and not any(map(len, parts)):
        problems.append(
            f"No row of {sheets[0].name} has the {' and '.join(source.only)} that mapping.yml "
            "asks for. Correct it there."
        )
    problems.stop()
    extras = sorted(name for name in every_column if name.startswith("x_"))
    names = [column.name for column in table.columns] + extras + ["source_file"]
    stacked = {name: joined([_column(part, name) for part in parts]) for name in names}
    source_lines = pa.chunked_array([part["source_line"].chunk(0) for part in parts])
    return without_repeats(table, pa.table(stacked | {"source_line": source_lines}), report)


def _column(rows: pa.Table, name: str) -> Cells:
    is_present = name in rows.column_names
    return rows[name].chunk(0) if is_present else repeated(None, len(rows), pa.string())


def _absent_headers(table: Table, source: Source, sheets: list[Sheet]) -> list[str]:
    """A slip in a local name would otherwise leave its column empty."""
    keys = {header_key(header) for sheet in sheets for header in sheet.rows.column_names}
    required = {column.name for column in table.columns if column.required}
    return [
        f"{sheets[0].name} has no column {' or '.join(headers)}, which mapping.yml "
        f"gives for {name}. Correct it there."
        for name, headers in source.columns.items()
        if sheets
        and table.is_contract
        and name not in required
        and keys.isdisjoint(map(header_key, headers))
    ]
