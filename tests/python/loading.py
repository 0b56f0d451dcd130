"""Writes small colleges in the forms that people save them in, and loads them."""

import pytest
import xlsxwriter
from warehouse import PROJECT

from retention.errors import BuildStopped
from retention.load.college import load_college
from retention.load.compact import decoded
from retention.load.contract import read_contract
from retention.load.report import ORIGIN

CONTRACT = read_contract(PROJECT)
FILES = {
    "students": "student_id\n007\n7\n",
    "enrollments": "student_id,term\n007,Fall 2019\n7,Fall 2019\n",
    "degrees": "student_id,term\n",
}
NO_FILES = dict.fromkeys(FILES)


def load(folder, files=None, **tables):
    """Keywords are CSV files, or `mapping`; None leaves a default file out."""
    names = {name: "mapping.yml" if name == "mapping" else f"{name}.csv" for name in FILES | tables}
    given = {names[name]: text for name, text in (FILES | tables).items()} | (files or {})
    for name, content in given.items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return load_college(folder, CONTRACT)


def problems(folder, files=None, **tables):
    with pytest.raises(BuildStopped) as stopped:
        load(folder, files, **tables)
    return stopped.value.problems


def rows_of(records, table, *columns):
    return [tuple(row.values()) for row in records.tables[table].select(columns).to_pylist()]


def set_aside(records):
    return [
        (found.file, found.line, found.row_count, found.issue)
        for found in records.findings
        if found.line
    ]


def contents(records):
    """Every table in one order, without where its rows came from."""
    tables = {name: decoded(rows).drop_columns(ORIGIN) for name, rows in records.tables.items()}
    return {
        name: rows.sort_by([(column, "ascending") for column in rows.column_names])
        for name, rows in tables.items()
    }


def write_workbook(path, **sheets):
    with xlsxwriter.Workbook(path, {"strings_to_formulas": False}) as workbook:
        for title, rows in sheets.items():
            sheet = workbook.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
