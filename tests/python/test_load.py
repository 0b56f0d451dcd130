import pandas as pd
import pytest
from warehouse import PROJECT, write_files

from retention.errors import BuildStopped
from retention.load.college import load_college
from retention.load.contract import read_contract
from retention.simulate.college import simulate, write_csv

CONTRACT = read_contract(PROJECT)
FILES = {
    "students": "student_id\n007\n7\n",
    "enrollments": "student_id,term\n007,Fall 2019\n7,Fall 2019\n",
    "degrees": "student_id,term\n",
}


def load(folder, **files):
    given = {name: text for name, text in (FILES | files).items() if text is not None}
    return load_college(write_files(folder, **given), CONTRACT)


def problems(folder, **files):
    with pytest.raises(BuildStopped) as stopped:
        load(folder, **files)
    return stopped.value.problems


def test_csv_and_parquet_give_the_same_tables(tmp_path):
    tables = simulate(1000, seed=2)
    write_csv(tables, tmp_path / "csv")
    for name, table in tables.items():
        table.to_parquet(tmp_path / f"{name}.parquet", index=False)
    from_csv, from_parquet = (load_college(path, CONTRACT) for path in (tmp_path / "csv", tmp_path))
    assert set(from_csv.tables) == set(tables)
    for name, table in from_csv.tables.items():
        assert len(table)
        assert table.drop("source_line") == from_parquet.tables[name].drop("source_line")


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
        ("term", "SP98", "Spring 1998"),
        *[("cip_code", code, "03.0100") for code in ("03.0100", "030100", "30100", "3.01")],
        ("cip_code", "110701.0", "11.0701"),
        *[("is_deans_list", flag, True) for flag in ("Y", "yes", "TRUE", "1", "1.0")],
        ("is_deans_list", "F", False),
        ("level", "Dual-Enrollment", "dual_enrollment"),
        ("major", "Studio\N{NO-BREAK SPACE}Art\0", "Studio Art"),
        ("major", "Art\N{THIN SPACE}", "Art"),
        ("term_gpa", " 3.5 ", 3.5),
        ("term_gpa", "N/A", None),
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
    assert [(found.line, found.row_count) for found in records.findings] == [(3, 2)]


def test_a_student_may_register_in_two_sessions_of_one_summer(tmp_path):
    terms = "term,season,year\n51,Summer,2020\n52,Summer,2020\n"
    records = load(tmp_path, terms=terms, enrollments="student_id,term\n7,51\n7,52\n")
    assert len(records.tables["enrollments"]) == 2
    assert records.tables["terms"]["season"].to_pylist() == ["Summer", "Summer"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"degrees": None}, "has no degrees.csv or degrees.parquet. Add one"),
        ({"degrees": "student_id\n7\n"}, "degrees.csv has no column term. Add it"),
        ({"degrees": "student_id,term,Term\n"}, "degrees.csv has two columns named term"),
        ({"degrees": 'student_id,term,note\n7,FA19,"a\n007,FA19,b\n'}, "line 2: a quote is opened"),
        ({"degrees": "student_id,term\n7,FA19\n07,FA19\n"}, "line 3: student_id is not in"),
        ({"degrees": ""}, "degrees.csv cannot be read"),
        ({"degrees": "student_id,term\n7,202410\n"}, "line 2: term '202410' is not a known term"),
        ({"degrees": "student_id,term\n7,Fall 2019-20\n"}, "is not a known term"),
        ({"degrees": "student_id,term\n7,FA19\n,FA19\n"}, "line 3: student_id is empty"),
        ({"degrees": "student_id,term\n8,FA19\n"}, "student_id is not in students.csv"),
        ({"degrees": "student_id,term,award_level\n7,FA19,PhD\n"}, "not one of certificate"),
        ({"admissions": "student_id,sat_math\n7,0\n"}, "sat_math '0' is outside 200 to 800"),
        ({"admissions": 'student_id,hs_gpa\n7,"3,5"\n'}, "hs_gpa '3,5' is not a number"),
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
    assert "degrees.csv, line 3: 3 cells, where the first line has 2" in problem
    assert "secret" not in problem


def test_text_that_is_not_utf8_is_refused(tmp_path):
    for text in ("student_id,building\n7,Caf\xe9\n", "student_id,r\xe9sidence\n7,North\n"):
        (tmp_path / "housing.csv").write_bytes(text.encode("cp1252"))
        [problem] = problems(tmp_path)
        assert "Save it as CSV UTF-8" in problem


def test_a_table_is_never_passed_over_or_chosen_by_chance(tmp_path):
    (tmp_path / "Housing.xlsx").touch()
    pd.DataFrame({"student_id": ["7"]}).to_parquet(tmp_path / "students.parquet")
    assert problems(tmp_path) == [
        "students.csv and students.parquet both hold students. Keep one of them in the folder.",
        "Housing.xlsx cannot be read. Save it as housing.csv or housing.parquet.",
    ]


def test_a_misnamed_file_and_unlisted_students_are_reported(tmp_path):
    records = load(tmp_path, aid="student_id\n", admissions="student_id\n7\n8\n9\n")
    assert [(found.file, found.line, found.row_count) for found in records.findings] == [
        ("admissions.csv", 3, 2),
        ("aid.csv", None, None),
    ]
