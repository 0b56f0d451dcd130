"""The advisors' list as a spreadsheet."""

import re
from pathlib import Path

import pandas as pd
from xlsxwriter import Workbook

# Each column's heading, width and number format.
_COLUMNS = {
    "risk_rank": ("Rank", 7, "0"),
    "student_id": ("Student", 18, "@"),
    "school": ("School", 18, "@"),
    "major": ("Major", 22, "@"),
    "risk_next_semester": ("Chance of missing next semester", 12, "0%"),
    "risk_dropout": ("Chance of dropping out now", 12, "0%"),
    "risk_two_years": ("Chance of dropping out in two years", 12, "0%"),
    "likely_dropout_term": ("If they leave, likeliest last term", 14, "@"),
    "since_last_list": ("Since the last list", 19, "@"),
    "last_rank": ("Last rank", 8, "0"),
    "two_year_risk_change": ("Change in two-year chance", 12, "+0%;-0%;0%"),
    "reason_1": ("What stands out", 34, "@"),
    "reason_2": ("Also", 34, "@"),
    "reason_3": ("And", 34, "@"),
    "next_step": ("A possible next step", 46, "@"),
}
_NOTE = (
    "These students may welcome a conversation. A chance is an estimate from earlier students' "
    "records, never a verdict on a person. Dropping out means missing the next two semesters, or "
    "failing every course. Missing next semester is estimated separately. Confidential."
)
_NO_LIST = "There is no list: the records cannot yet tell students' risks apart. See report.html."
_LONGEST_SHEET_NAME = 31


def write_workbook(students: pd.DataFrame, title: str, split_by: str | None, path: Path) -> None:
    sheets = {"All": (title, students)}
    if split_by:
        for group, rows in students.groupby(students[split_by].fillna("Not recorded")):
            sheets[_sheet_name(str(group), list(sheets))] = (f"{group}: {title}", rows)
    # Text stays text, and no student's row goes through a temporary file.
    options = {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    with path.open("wb") as file, Workbook(file, options) as book:
        for name, (heading, rows) in sheets.items():
            _write_sheet(book, name, heading, rows)


def _write_sheet(book: Workbook, name: str, title: str, students: pd.DataFrame) -> None:
    sheet, wrapped = book.add_worksheet(name), {"text_wrap": True, "valign": "top"}
    sheet.write_string(0, 0, title, book.add_format({"bold": True, "font_size": 14}))
    note = _NOTE if len(students) else _NO_LIST
    sheet.merge_range(1, 0, 1, 10, note, book.add_format({"italic": True, **wrapped}))
    sheet.set_row(1, 48)
    heading_format = book.add_format({"bold": True, "bg_color": "#DCE6F1", **wrapped})
    for index, (column, (heading, width, number_format)) in enumerate(_COLUMNS.items()):
        cell_format = book.add_format({"num_format": number_format, **wrapped})
        sheet.set_column(index, index, width)
        sheet.write_string(2, index, heading, heading_format)
        write = sheet.write_string if number_format == "@" else sheet.write_number
        for row, value in enumerate(students[column], 3):
            if pd.notna(value):
                write(row, index, value, cell_format)
    sheet.set_row(2, 48)
    sheet.freeze_panes(3, 2)
    sheet.autofilter(2, 0, 2 + len(students), len(_COLUMNS) - 1)


def _sheet_name(group: str, taken: list[str]) -> str:
    """Excel limits a name's length and characters, ignores its case and reserves `History`."""
    name = re.sub(r"[\[\]:*?/\\']", " ", group)[:_LONGEST_SHEET_NAME].strip() or "Unnamed"
    if name.lower() in ("history", *map(str.lower, taken)):
        return f"{name[: _LONGEST_SHEET_NAME - 7]} ({len(taken)})"
    return name
