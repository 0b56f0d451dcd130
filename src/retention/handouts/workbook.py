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
    "risk_dropout": ("Chance of leaving after this semester", 12, "0%"),
    "risk_two_years": ("Chance of leaving within two years", 12, "0%"),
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
    "records, never a verdict on a person. Confidential."
)
_LONGEST_SHEET_NAME = 31


def write_workbook(students: pd.DataFrame, title: str, split_by: str | None, path: Path) -> None:
    sheets = {"All": students}
    if split_by:
        for group, rows in students.groupby(students[split_by].fillna("Not recorded")):
            sheets[_sheet_name(str(group), list(sheets))] = rows
    # Text stays text, and no student's row goes through a temporary file.
    options = {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    with path.open("wb") as file, Workbook(file, options) as book:
        for name, rows in sheets.items():
            _write_sheet(book, name, title, rows)


def _write_sheet(book: Workbook, name: str, title: str, students: pd.DataFrame) -> None:
    sheet, wrapped = book.add_worksheet(name), {"text_wrap": True, "valign": "top"}
    sheet.write_string(0, 0, title, book.add_format({"bold": True, "font_size": 14}))
    sheet.write_string(1, 0, _NOTE, book.add_format({"italic": True}))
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
