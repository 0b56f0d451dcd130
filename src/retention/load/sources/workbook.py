"""Reads Excel workbooks."""

import re
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
import pyarrow as pa
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from retention.errors import BuildStopped
from retention.load.sources import limits
from retention.load.sources.sheet import Request, Sheet, column_of

_DIMENSION = re.compile(rb'dimension ref="\w+:([A-Z]+)(\d+)"')


def read_workbook(path: Path, name: str, request: Request) -> list[Sheet]:
    _check_size(path, name)
    with CalamineWorkbook.from_path(path) as workbook:
        titles = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
            and (request.worksheet or sheet.visible == SheetVisibleEnum.Visible)
            and fnmatchcase(sheet.name.casefold(), (request.worksheet or "*").casefold())
        ]
        opened = [workbook.get_sheet_by_name(title, load_merged_cells=True) for title in titles]
        worksheets = [sheet for sheet in opened if sheet.height]
        if not worksheets:
            wanted = f" named {request.worksheet}" if request.worksheet else ""
            listed = ", ".join(workbook.sheet_names)
            raise BuildStopped([f"{name} has no filled sheet{wanted}. Its sheets are {listed}."])
        if request.worksheet:
            return [_read(sheet, f"{name} [{sheet.name}]", request) for sheet in worksheets]
        return [_read(_only_table(name, worksheets, request), name, request)]


def _check_size(path: Path, name: str) -> None:
    with ZipFile(path) as archive:
        expanded = sum(member.file_size for member in archive.infolist())
        limits.check(name, expanded, limits.EXPANDED_BYTES, "bytes once expanded")
        for member in archive.namelist():
            with archive.open(member) as part:
                corner = _DIMENSION.search(part.read(4096))
            # One stray cell in a far corner makes the reader allocate every cell up to it.
            if corner:
                width = sum((letter - 64) * 26**at for at, letter in enumerate(corner[1][::-1]))
                limits.check(name, width * int(corner[2]), limits.WORKSHEET_CELLS, "cells a sheet")


def _header(worksheet: CalamineSheet, request: Request) -> tuple[int, int]:
    """The row with the most of the table's column names, and how many it has."""
    head = worksheet.to_python(skip_empty_area=False, nrows=limits.HEADER_ROW)
    known = [request.known_headers(row) for row in head]
    return known.index(max(known)), max(known)


def _only_table(name: str, worksheets: list[CalamineSheet], request: Request) -> CalamineSheet:
    known = {sheet.name: _header(sheet, request)[1] for sheet in worksheets}
    enough = min(2, max(known.values()))
    tables = [sheet for sheet in worksheets if known[sheet.name] >= enough]
    if len(tables) > 1 and enough:
        raise BuildStopped(
            [
                f"{name} has several sheets that could hold {request.report.table}: "
                f"{', '.join(sheet.name for sheet in tables)}. Name one as `sheet` in "
                'mapping.yml, or write `sheet: "*"` to read them all.'
            ]
        )
    if others := [title for title in known if title != tables[0].name]:
        request.report.note(name, f"Other sheets: {', '.join(others)}.", "Not loaded.")
    return tables[0]


def _read(worksheet: CalamineSheet, name: str, request: Request) -> Sheet:
    limits.check(name, worksheet.width, limits.COLUMNS, "columns")
    top = _header(worksheet, request)[0]
    request.note_titles(name, top + 1)
    grid: list[list[Any]] = worksheet.to_python(
        skip_empty_area=False, preserve_errors=True, empty_as_none=True
    )
    limits.refuse_full_spreadsheet(name, len(grid))
    # A cell merged down a column shows its value beside each of those rows.
    for (first, column), (last, _) in worksheet.merged_cell_ranges or []:
        if first > top and column < len(grid[top]):
            for row in grid[first + 1 : last + 1]:
                row[column] = grid[first][column]

    left = worksheet.start[1] if worksheet.start else 0
    names = [str(cell or "") for cell in grid[top][left:]]
    body = grid[top + 1 :]
    columns = [column_of([row[left + at] for row in body]) for at in range(len(names))]
    return Sheet(name, pa.table(columns, names), np.arange(len(body)) + top + 2)
