import pandas as pd
import pytest
from loading import load, problems, rows_of, set_aside


def test_identifiers_and_codes_stay_text(tmp_path):
    students = "student_id,sex,race\n007,F,NA\n7,F,\n12E3,F,1\n"
    rows = load(tmp_path, students=students).tables["students"]
    assert rows["student_id"].to_pylist() == ["007", "7", "12E3"]
    assert rows["sex"].to_pylist() == ["F"] * 3
    assert rows["race"].to_pylist() == ["NA", None, "1"]


@pytest.mark.parametrize(
    ("column", "text", "value"),
    [
        *[("term", term, "Fall 2019") for term in ("2019 fall", "2019FA", "FA19", "19/FA")],
        *[("term", term, "Fall 2019") for term in ("Fall Semester 2019", "Fall '19")],
        ("term", "SP98", "Spring 1998"),
        *[("cip_code", code, "03.0100") for code in ("03.0100", "030100", "30100", "3.01")],
        ("cip_code", "110701.0", "11.0701"),
        *[("is_deans_list", flag, True) for flag in ("Y", "yes", "TRUE", "1", "1.0")],
        ("is_deans_list", "F", False),
        ("level", "Dual-Enrollment", "dual_enrollment"),
        ("major", "Studio\N{NO-BREAK SPACE}Art\0", "Studio Art"),
        ("major", "Art\N{THIN SPACE}", "Art"),
        ("term_gpa", " 3.5 ", 3.5),
        ("major", "Cafe\N{COMBINING ACUTE ACCENT}", "Caf\xe9"),
        ("major", "NULL", None),
        ("student_id", '="007"', "007"),
        *[("term_gpa", blank, None) for blank in ("N/A", "-", ".", "\\N")],
    ],
)
def test_spellings_read_as_one_value(tmp_path, column, text, value):
    row = {"student_id": "7", "term": "Fall 2019", column: text}
    enrollments = f"{','.join(row)}\n{','.join(row.values())}\n"
    assert load(tmp_path, enrollments=enrollments).tables["enrollments"][column][0].as_py() == value


def test_header_style_and_empty_rows_do_not_matter(tmp_path):
    enrollments = "\ufeffStudent ID, TERM\r\n\r\n7,Fall 2019\r\n,\r\n"
    rows = load(tmp_path, enrollments=enrollments).tables["enrollments"]
    assert rows.select(["student_id", "term", "source_line"]).to_pylist() == [
        {"student_id": "7", "term": "Fall 2019", "source_line": 3}
    ]


def test_only_x_columns_pass_through(tmp_path):
    records = load(tmp_path, students='student_id,ssn,"x_it\'s ""odd"""\n007,1,a\n7,2,b\n7,2,b\n')
    assert records.tables["students"]["x_it_s_odd"].to_pylist() == ["a", "b"]
    assert "ssn" not in records.tables["students"].column_names
    assert records.findings[0].issue == "Unknown columns: ssn."


def test_exact_duplicates_collapse_and_are_counted(tmp_path):
    records = load(tmp_path, enrollments="student_id,term\n7,Fall 2019\n7,FA19\n7,2019FA\n")
    assert len(records.tables["enrollments"]) == 1
    assert set_aside(records) == [("enrollments.csv", 3, 2, "Rows repeat an earlier row exactly.")]


def test_a_student_may_register_in_two_sessions_of_one_summer(tmp_path):
    terms = "term,season,year\n51,Summer,2020\n52,Summer,2020\n"
    records = load(tmp_path, terms=terms, enrollments="student_id,term\n7,51\n7,52\n")
    assert len(records.tables["enrollments"]) == 2
    assert records.tables["terms"]["season"].to_pylist() == ["Summer", "Summer"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"degrees": None}, "has no degrees file, such as degrees.csv. Add one"),
        ({"degrees": "student_id\n7\n"}, "degrees.csv has no column term. Add it"),
        ({"degrees": "student_id,term,Term\n7,FA19,FA20\n"}, "line 2: two columns named term"),
        ({"degrees": 'student_id,term,note\n7,FA19,"a\n007,FA19,b\n'}, "line 2: a quote is opened"),
        ({"degrees": "student_id,term\n7,FA19\n07,FA19\n"}, "line 3: student_id is not in"),
        ({"degrees": 'student_id,term\n"7,FA19\n007,FA19\n'}, "line 2: a quote is opened"),
        ({"degrees": ""}, "degrees.csv is empty"),
        ({"degrees": "student_id,term\n7,202410\n"}, "line 2: term '202410' is not a known term"),
        ({"degrees": "student_id,term\n7,Fall 2019-20\n"}, "is not a known term"),
        ({"degrees": "student_id,term\n7,FA19\n,FA19\n"}, "line 3: student_id is empty"),
        ({"degrees": "student_id,term\n8,FA19\n"}, "student_id is not in students.csv"),
        ({"degrees": "student_id,term,award_level\n7,FA19,PhD\n"}, "not one of certificate"),
        ({"admissions": "student_id,sat_math\n7,0\n"}, "sat_math '0' is outside 200 to 800"),
        ({"admissions": 'student_id,hs_gpa\n7,"3,5,1"\n'}, "hs_gpa '3,5,1' is not a number"),
        ({"admissions": "student_id;distance_miles\n7;1.234\n"}, "could be 1.234 or 1234"),
        ({"students": "student_id\n9.00123E+11\n"}, "line 2: student_id was rounded"),
        ({"degrees": "student_id,term\n7,FA19\n7.0,FA19\n"}, "other leading zeros"),
        ({"admissions": "student_id,is_athlete\n7,-1\n"}, "is not one of true, false"),
        ({"terms": "term,season,year\n1,Fall,19\n"}, "terms.csv, line 2: year '19' is outside"),
        (
            {"enrollments": "student_id,term,term_gpa\n7,FA19,3\n007,FA19,3\n7,Fall 2019,2\n"},
            "enrollments.csv, line 2 and 4: duplicate rows have the same student_id, term",
        ),
    ],
)
def test_bad_input_is_named_with_its_place(tmp_path, files, said):
    [problem] = problems(tmp_path, **files)
    assert said in problem


def test_problems_come_all_at_once(tmp_path):
    enrollments = "student_id,term,term_gpa\n7,Autumn,3\n007,Fall 2019,30\n"
    assert len(problems(tmp_path, enrollments=enrollments, degrees=None)) == 3


def test_a_ragged_row_is_placed_without_quoting_the_record(tmp_path):
    [problem] = problems(tmp_path, degrees="student_id,term\n7,FA19\nsecret,FA19,x\n")
    assert "degrees.csv, line 3: 3 cells, where the header has 2" in problem
    assert "secret" not in problem


def test_a_table_is_never_passed_over_or_chosen_by_chance(tmp_path):
    (tmp_path / "Housing.xls").touch()
    pd.DataFrame({"student_id": ["7"]}).to_parquet(tmp_path / "students.parquet")
    assert problems(tmp_path) == [
        "students.csv and students.parquet both hold students. Keep one of them in the folder.",
        "Housing.xls cannot be read. Save it as .csv, .tsv, .xlsx, .parquet or .jsonl, "
        "or move it away.",
    ]


def test_a_misnamed_file_and_unlisted_students_are_reported(tmp_path):
    records = load(tmp_path, aid="student_id\n", admissions="student_id\n7\n8\n9\n")
    assert [(found.file, found.line, found.row_count) for found in records.findings] == [
        ("degrees.csv", None, None),
        ("admissions.csv", 3, 2),
        ("aid.csv", None, None),
    ]


@pytest.mark.parametrize(
    ("separator", "amounts", "values"),
    [
        (",", ['"$1,500"', '"1,500.25"', "$ -", "($20.00)"], [1500, 1500.25, 0, -20]),
        (",", ["1.500", '"2,500"'], [1.5, 2500]),
        (";", ["1.500", "1.500,25 \N{EURO SIGN}", "1 200,5"], [1500, 1500.25, 1200.5]),
        ("\t", ["1,500", "20.5"], [1500, 20.5]),
        ("\t", ["1,500", "20,5"], [1.5, 20.5]),
    ],
)
def test_a_number_is_read_by_the_marks_that_its_file_shows(tmp_path, separator, amounts, values):
    rows = [("student_id", "term", "merit_amount")]
    rows += [("7", f"FA1{year}", amount) for year, amount in enumerate(amounts)]
    records = load(tmp_path, financial_aid="".join(separator.join(row) + "\n" for row in rows))
    assert records.tables["financial_aid"]["merit_amount"].to_pylist() == values


def test_a_range_or_the_mapping_settles_a_number_with_two_readings(tmp_path):
    records = load(tmp_path, admissions="student_id;hs_gpa\n7;3,125\n")
    assert rows_of(records, "admissions", "hs_gpa") == [(3.125,)]
    admissions = "student_id;distance_miles\n7;1.234\n"
    records = load(tmp_path, admissions=admissions, mapping="decimal_mark: ','")
    assert rows_of(records, "admissions", "distance_miles") == [(1234,)]


@pytest.mark.parametrize("order", [1, -1])
def test_a_double_major_is_one_student_in_either_order(tmp_path, order):
    rows = ["7,FA19,Physics,40.0801,15,3.5\n", "7,FA19,Art,50.0701,,3.5\n"][::order]
    header = "student_id,term,major,cip_code,credits_attempted,term_gpa\n"
    records = load(tmp_path, enrollments=header + "".join(rows))
    columns = ("major", "cip_code", "credits_attempted", "term_gpa")
    assert rows_of(records, "enrollments", *columns) == [("Art", "50.0701", 15, 3.5)]
    line = 2 if order == 1 else 3
    assert set_aside(records) == [
        ("enrollments.csv", line, 1, "Rows give a second major for the same term.")
    ]


def test_two_majors_may_not_disagree_about_the_term(tmp_path):
    enrollments = "student_id,term,major,term_gpa\n7,FA19,Art,3\n7,FA19,Physics,2\n"
    [problem] = problems(tmp_path, enrollments=enrollments)
    assert "but differ in term_gpa" in problem


def test_a_broken_calendar_does_not_hide_other_problems(tmp_path):
    enrollments = "student_id,term,term_gpa\n7,202410,30\n"
    said = problems(tmp_path, terms="term,season,year\n202410,Fal,2023\n", enrollments=enrollments)
    assert [problem.split(": ")[1].split()[0] for problem in said] == ["season", "term_gpa"]


def test_rows_of_a_wide_table_that_differ_only_in_the_first_column_are_not_repeats(tmp_path):
    header, same = "".join(f",x_{at}" for at in range(70)), ",a" * 70
    degrees = f"student_id,term{header}\n7,FA19{same}\n007,FA19{same}\n7,FA19{same}\n"
    assert rows_of(load(tmp_path, degrees=degrees), "degrees", "student_id") == [("7",), ("007",)]
