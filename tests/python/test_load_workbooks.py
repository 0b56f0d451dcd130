import datetime

import xlsxwriter
from loading import load, problems, rows_of, write_workbook


def test_a_workbook_keeps_text_and_restores_numbers(tmp_path):
    rows = [["Roster"], [], [None, "Student ID", "Term", "CIP Code", "Is Deans List"]]
    rows += [[None, "007", 202410, 3.01, True], [None, 7, 202410, 110701, 0]]
    write_workbook(tmp_path / "enrollments.xlsx", Notes=[["Ask the registrar"]], Roster=rows)
    records = load(tmp_path, enrollments=None, terms="term,season,year\n202410,Fall,2023\n")
    columns = ("student_id", "term", "cip_code", "is_deans_list", "source_line")
    assert rows_of(records, "enrollments", *columns) == [
        ("007", "Fall 2023", "03.0100", True, 4),
        ("7", "Fall 2023", "11.0701", False, 5),
    ]


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "housing.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate([["student_id", "term"], ["007", "FA19"], ["7", "FA19"]]):
            sheet.write_row(number, 0, row)
        sheet.write("C1", "building")
        sheet.merge_range("C2:C3", "North")
    assert rows_of(load(tmp_path), "housing", "building") == [("North",), ("North",)]


def test_a_date_or_an_error_in_a_number_cell_is_refused(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "admissions.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column("A1", ["student_id", "007", "7"])
        sheet.write("B1", "hs_gpa")
        sheet.write("B2", datetime.date(2024, 5, 3), workbook.add_format({"num_format": "d-mmm"}))
        sheet.write_formula("B3", "=1/0", None, "#DIV/0!")
    date, error = problems(tmp_path)
    assert "row 2: hs_gpa '2024-05-03' is not a number" in date
    assert "row 3: hs_gpa '#DIV/0!' is not a number" in error


def test_several_sheets_are_read_only_when_the_mapping_says_so(tmp_path):
    sheets = {term: [["student_id", "term"], ["7", term]] for term in ("FA19", "SP20")}
    write_workbook(tmp_path / "housing.xlsx", **sheets)
    [problem] = problems(tmp_path)
    assert "several sheets that could hold housing: FA19, SP20" in problem
    records = load(tmp_path, mapping="tables: {housing: {sheet: '*'}}")
    assert rows_of(records, "housing", "term") == [("Fall 2019",), ("Spring 2020",)]


def test_a_stray_cell_in_the_far_corner_is_refused_unread(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "housing.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "student_id")
        sheet.write("XFD1000000", "stray")
    [problem] = problems(tmp_path)
    assert "over the limit of 100,000,000 cells" in problem
