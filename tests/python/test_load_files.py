import io
import json

import pandas as pd
import pytest
from loading import load, problems, rows_of, set_aside, write_workbook

from retention.load.sources import delimited, limits, text

HOUSING = "student_id,term,building\n007,FA19,Pe\xf1a\n7,FA19,O\u2019Neil\n"
HALLS = [("007", "Pe\xf1a"), ("7", "O\u2019Neil")]


def halls(records):
    return rows_of(records, "housing", "student_id", "building")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_encodings(tmp_path, encoding):
    assert halls(load(tmp_path, housing=HOUSING.encode(encoding))) == HALLS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_long_file_is_read_in_pieces_and_its_first_accent_may_come_late(
    tmp_path, monkeypatch, encoding
):
    monkeypatch.setattr(delimited, "_HEAD_CHARACTERS", 40)
    monkeypatch.setattr(delimited, "_CHARACTERS_READ_AT_ONCE", 7)
    monkeypatch.setattr(text, "_BLOCK_BYTES", 64)
    monkeypatch.setattr(text, "_BLOCKS_SAMPLED", 3)
    names = ["North"] * 20 + ["East\nWing"] + ["Pe\xf1a \u2019" * 9] * 19
    rows = [f'7,Fall {1980 + at},"{name}"' for at, name in enumerate(names)]
    housing = "\n".join(["student_id,term,building", *rows, '007, "FA19",End', "Total: 41\n\x1a"])
    records = load(tmp_path, housing=housing.replace("\n", "\r\n").encode(encoding))
    assert halls(records) == [*(("7", name) for name in names), ("007", "End")]
    assert set_aside(records) == [("housing.csv", 44, 1, "Rows hold a total.")]


def test_a_parquet_files_unused_categories_are_not_its_values(tmp_path):
    terms = pd.Categorical(["FA19"], categories=["never", "FA19"])
    pd.DataFrame({"student_id": [7], "term": terms}).to_parquet(tmp_path / "housing.parquet")
    assert rows_of(load(tmp_path), "housing", "student_id", "term") == [("7", "Fall 2019")]


def test_the_mapping_names_a_rare_encoding(tmp_path):
    records = load(tmp_path, housing=HOUSING.encode("mac_roman"), mapping="encoding: mac_roman")
    assert halls(records) == HALLS


@pytest.mark.parametrize(("separator", "ending"), [(";", "\r\n"), ("\t", "\r"), ("|", "\n")])
def test_separators_and_line_endings(tmp_path, separator, ending):
    housing = HOUSING.replace(",", separator).replace("\n", ending)
    assert halls(load(tmp_path, housing=housing)) == HALLS


def test_a_space_may_come_before_a_quoted_cell(tmp_path):
    records = load(tmp_path, housing='term, "student_id", building\nFA19, "007", "North"\n')
    assert halls(records) == [("007", "North")]


def test_every_row_of_a_report_that_is_not_a_record_is_counted(tmp_path):
    housing = (
        "Residents by hall,,\nTerm:,Fall 2019\n"
        'Student ID,Term,Building\n007,FA19,"North\nWing"\n  \n'
        "Student ID,Term,Building\n7,FA19,Total\n,Fall 2019 Total,2\nGrand Total,,2\n"
        "Printed by the housing office\n"
    )
    records = load(tmp_path, housing=housing)
    assert rows_of(records, "housing", "building", "source_line") == [
        ("North\nWing", 4),
        ("Total", 8),
    ]
    assert [found[1:] for found in set_aside(records)] == [
        (1, 2, "Rows come before the header."),
        (9, 2, "Rows hold a total."),
        (11, 1, "Rows hold a note, not a record."),
        (7, 1, "Rows repeat the header."),
        (6, 1, "Rows are empty in every column that is loaded."),
    ]


@pytest.mark.parametrize("footer", ["Total,2", "TOTAL: 2", "2 rows selected.", "Printed on,2 May"])
def test_a_footer_does_not_become_a_student(tmp_path, footer):
    records = load(tmp_path, students=f"student_id,sex\n007,F\n7,M\n{footer}\n")
    assert rows_of(records, "students", "student_id") == [("007",), ("7",)]


def test_a_name_is_not_a_total_though_a_count_of_students_is(tmp_path):
    records = load(tmp_path, students="name,student_id\nSum,007\nPage,7\nTotal,2\n")
    assert rows_of(records, "students", "student_id") == [("007",), ("7",)]


def test_pasted_files_must_have_the_same_columns(tmp_path):
    students = "student_id,sex,race\n007,F,Asian\nstudent_id,race,sex\n7,White,M\n"
    [problem] = problems(tmp_path, students=students)
    assert "line 3: a second header has other columns" in problem


def parquet_bytes():
    pd.DataFrame({"student_id": ["7"], "term": ["FA19"]}).to_parquet(buffer := io.BytesIO())
    return buffer.getvalue()


def workbook_bytes():
    write_workbook(buffer := io.BytesIO(), Sheet1=[["student_id", "term"], ["7", "FA19"]])
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("housing.csv", "student_id,term,building\n007,FA19,North\n7,FA"),
        ("housing.csv", "student_id,term\n007,Fall 2019\n7,Fall 20"),
        ("housing.csv", 'student_id,term,building\n007,FA19,North\n7,FA19,"Sou'),
        ("housing.csv", "student_id,term\n007,FA19\n\n(2 rows affected)\n"),
        ("housing.csv", "student_id,term\n" + "7,FA19\n" * 65_535),
        ("housing.csv", HOUSING + "\0" * 100),
        ("housing.jsonl", '{"student_id": "7", "term": "FA19"}\n{"student_id": "0'),
        ("housing.parquet", parquet_bytes()[:-20]),
        ("housing.xlsx", workbook_bytes()[:-200]),
    ],
    ids=range(9),
)
def test_a_truncated_file_stops_the_build(tmp_path, name, content):
    [problem] = problems(tmp_path, {name: content})
    assert problem.startswith(name)
    assert "cut short" in problem


def test_a_whole_file_without_a_last_line_break_is_loaded_and_reported(tmp_path):
    records = load(tmp_path, housing=HOUSING.rstrip())
    assert halls(records) == HALLS
    assert set_aside(records)[0][:2] == ("housing.csv", 3)


def test_json_fields_may_vary_and_nest(tmp_path):
    lines = [
        {"student_id": "007", "sat": {"math": 600}, "essays": [{"words": 500}]},
        {"Student ID": 12345678901234567891, "sat_math": "610", "hs_gpa": 3.5},
    ]
    files = {"admissions.jsonl": "\n".join(map(json.dumps, lines))}
    records = load(tmp_path, files, students="student_id\n007\n7\n12345678901234567891\n")
    assert rows_of(records, "admissions", "student_id", "sat_math", "hs_gpa") == [
        ("007", 600, None),
        ("12345678901234567891", 610, 3.5),
    ]


def test_a_json_file_left_empty_by_a_failed_export_is_refused(tmp_path):
    [problem] = problems(tmp_path, {"housing.jsonl": ""})
    assert "housing.jsonl is empty" in problem


def test_a_list_is_not_read_as_one_value(tmp_path):
    [problem] = problems(tmp_path, {"admissions.jsonl": '{"student_id": 7, "sat_math": [500]}'})
    assert "column sat_math holds lists" in problem


def test_a_long_identifier_stored_as_a_float_keeps_its_digits(tmp_path):
    pd.DataFrame({"student_id": [7.0, 900123456789.0]}).to_parquet(tmp_path / "students.parquet")
    records = load(tmp_path, students=None, enrollments="student_id,term\n7,FA19\n")
    assert rows_of(records, "students", "student_id") == [("7",), ("900123456789",)]


def test_any_words_may_come_before_a_numeric_term_in_a_files_name(tmp_path):
    files = {"enrollments/class roster_202010.csv": "student_id\n7\n"}
    files |= {"mapping.yml": "terms: {YYYY10: Fall YYYY-1}"}
    records = load(tmp_path, files, enrollments=None)
    assert rows_of(records, "enrollments", "term") == [("Fall 2019",)]


def test_a_table_may_be_a_folder_with_a_file_per_term(tmp_path):
    files = {
        "enrollments/Fall 2019.csv": "student_id,term_gpa\n7,3.5\n\n",
        "enrollments/enrollments_SP20.jsonl": '{"student_id": 7}\n',
        "enrollments/older/all.tsv": "term\tstudent_id\tterm_gpa\nFA18\t7\t2\nFA19\t7\t3.5\n",
        "enrollments/~$open.xlsx": "lock",
        "enrollments/.DS_Store": "",
    }
    records = load(tmp_path, files, enrollments=None)
    assert rows_of(records, "enrollments", "term", "term_gpa", "source_file") == [
        ("Fall 2019", 3.5, "enrollments/Fall 2019.csv"),
        ("Spring 2020", None, "enrollments/enrollments_SP20.jsonl"),
        ("Fall 2018", 2, "enrollments/older/all.tsv"),
    ]
    repeat = ("enrollments/older/all.tsv", 3, 1, "Rows repeat an earlier row exactly.")
    assert repeat in set_aside(records)
    assert any("this one lacks: term_gpa" in found.issue for found in records.findings)


def test_every_faulty_file_of_a_folder_is_named(tmp_path):
    files = {
        "housing/a.pdf": "",
        "housing/b.csv": "term\nFA19\n",
        "housing/c.csv": "student_id\n7\n",
    }
    said = problems(tmp_path, files)
    assert [problem[:13] for problem in said] == list(files)


def test_a_quote_stays_text(tmp_path):
    awkward = "O'Brien\"); drop table loaded; --"
    quoted = '"' + awkward.replace('"', '""') + '"'
    rows = f"student_id,term,building,x_{quoted[1:3]}\n" + f"7,FA19,{quoted},'\n" * 2
    records = load(tmp_path / "St Mary's [a]", {"housing/it's.csv": rows})
    assert rows_of(records, "housing", "building", "x_o", "source_file") == [
        (awkward, "'", "housing/it's.csv")
    ]


@pytest.mark.parametrize(
    ("limit", "size", "name", "content"),
    [
        ("FILE_BYTES", 60, "housing.csv", HOUSING * 2),
        ("COLUMNS", 2, "housing.csv", HOUSING),
        ("EXPANDED_BYTES", 6000, "housing.xlsx", workbook_bytes()),
        ("ROWS", 0, "housing.parquet", parquet_bytes()),
        ("NESTING", 32, "housing.jsonl", '{"a":' * 33 + "1" + "}" * 33),
        ("NESTING", 32, "housing.jsonl", "[" * 100_000),
    ],
    ids=range(6),
)
def test_a_source_past_a_limit_is_refused(tmp_path, monkeypatch, limit, size, name, content):
    monkeypatch.setattr(limits, limit, size)
    [problem] = problems(tmp_path, {name: content})
    assert f"over the limit of {size:,}" in problem
