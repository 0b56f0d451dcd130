import pytest
from loading import CONTRACT, NO_FILES, contents, load, problems, rows_of, set_aside
from warehouse import PROJECT

from retention.load.college import load_college

PDP = "pdp: {cohort: cohort.csv, course: course.csv}"
COHORT = """\
Study ID,Institution ID,Cohort,Cohort Term,Student Age,Enrollment Type,Gender,First Gen,\
Credential Type Sought Year 1,Program of Study Term 1,Pell Status First Year,Retention,\
Years to Bachelors at cohort inst.,Years to Associates or Certificate at cohort inst.
007,00999900,2019-20,FALL,>20 - 24,First-Time,F,B,Bachelor's Degree,513899,Y,1,2,1
7,999900,2018-2019,Summer,Older than 24,TRANSFER-IN,UK,P,ASSOCIATE'S DEGREE,11.0701,N,0,0,3
8,999900,2019-20,SPRING,20 and younger,Re-Admit,M,,Non-Credential Program (Preparatory),,UK,0,0,0
"""
COURSE = """\
Study ID,Academic Year,Academic Term,Course Prefix,Course Number,Section ID,Course Name,Grade,\
Number of Credits Attempted,Number of Credits Earned
007,2018-19,SPRING,ENG,100,1,Dual credit,4,3,3
007,2019-20,FALL,BIO,101.0,1,Lab,2,1,1
007,2019-20,FALL,BIO,101.0,1,Lecture,3.7,3,3
007,2019-20,FALL,ART,110,2,Drawing,A,0,0
007,2019-20,FALL,MAT,120,1,Algebra,W,3,0
007,2020-21,FALL,BIO,201,1,Cells,P,3,3
7,2018-19,SUMMER,MAT,120,1,Algebra,F,3,0
7,2019-20,FALL,,,,,,,
8,2019-20,SPRING,ESL,10,1,English,M,3,0
"""


def load_pdp(folder, cohort=COHORT, course=COURSE, **files):
    return load(folder, **NO_FILES | files, mapping=PDP, cohort=cohort, course=course)


def identified(text):
    header, *rows = text.replace("Study ID", "Student ID").splitlines()
    lines = [f"First Name,Middle Name,Last Name,SSN,Date of Birth,{header}"]
    return "\n".join([*lines, *(f"Given,,Family,000112222,20010203,{row}" for row in rows), ""])


def test_pdp_students(tmp_path):
    columns = ("entry_term", "entry_type", "age_band", "sex", "is_first_generation")
    assert rows_of(load_pdp(tmp_path), "students", *columns) == [
        ("Fall 2019", "first_time", ">20-24", "F", False),
        ("Summer 2019", "transfer", ">24", None, True),
        ("Spring 2020", "readmit", "20 and younger", "M", None),
    ]


def test_pdp_courses_add_up_to_enrollments(tmp_path):
    records = load_pdp(tmp_path)
    columns = ("student_id", "term", "credits_attempted", "credits_earned", "term_gpa", "cip_code")
    assert rows_of(records, "enrollments", *columns) == [
        ("007", "Fall 2019", 7, 4, 3.275, "51.3899"),
        ("007", "Fall 2020", 3, 3, None, None),
        ("7", "Summer 2019", 3, 0, 0, "11.0701"),
        ("8", "Spring 2020", 3, None, None, None),
    ]
    assert rows_of(records, "courses", "course", "section", "grade")[:4] == [
        ("BIO 101", "1-2", "C"),
        ("BIO 101", "1", "A-"),
        ("ART 110", "2", "AU"),
        ("MAT 120", "1", "W"),
    ]
    assert [found[:3] for found in set_aside(records)] == [
        ("course.csv", 9, 1),
        ("course.csv", 2, 1),
    ]


def test_pdp_awards_at_the_level_sought_are_dated_within_their_year(tmp_path):
    assert rows_of(load_pdp(tmp_path), "degrees", "student_id", "term", "award_level") == [
        ("007", "Fall 2020", "bachelor"),
        ("7", "Fall 2020", None),
    ]


def test_the_colleges_own_degrees_replace_pdps(tmp_path):
    records = load_pdp(tmp_path, degrees="student_id,term\n007,Spring 2021\n")
    assert rows_of(records, "degrees", "student_id", "term") == [("007", "Spring 2021")]


def test_the_identified_edition_loads_the_same_and_names_no_one(tmp_path):
    records = load_pdp(tmp_path / "named", identified(COHORT), identified(COURSE))
    assert contents(records) == contents(load_pdp(tmp_path / "coded"))
    everything = str([rows.to_pylist() for rows in records.tables.values()] + records.findings)
    assert not any(private in everything for private in ("Family", "000112222", "20010203"))


def test_what_pdp_learns_later_changes_only_degrees(tmp_path):
    later = COHORT.replace("Bachelor's Degree,513899,Y,1,2,1", "Associate Degree,513899,N,0,0,0")
    before, after = contents(load_pdp(tmp_path / "a")), contents(load_pdp(tmp_path / "b", later))
    assert [name for name in before if before[name] != after[name]] == ["degrees"]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("Cells,P", "Cells,B+", "course.csv, line 7: Grade is not from 0 to 4"),
        ("007,2020-21", "007,Dec-11", "course.csv, line 7: Academic Year cannot be read"),
        ("8,999900", "8,999901", "cohort.csv, line 4: Institution ID is that of a second college"),
        ("Years to Bachelors", "Years", "has no column years_to_bachelors_at_cohort_inst"),
    ],
)
def test_a_faulty_pdp_file_is_placed(tmp_path, right, wrong, said):
    files = {"cohort": COHORT.replace(right, wrong), "course": COURSE.replace(right, wrong)}
    [problem] = problems(tmp_path, **NO_FILES, **files, mapping=PDP)
    assert said in problem


TRACKER = "student_tracker: {file: '*DETLRPT*', college_code: 001234, reported_term: Fall 2022}"
DETAIL = """\
YOUR_UNIQUE_IDENTIFIER,LAST_NAME,REQUESTER_RETURN_FIELD,RECORD_FOUND_Y/N,COLLEGE_CODE/BRANCH,\
ENROLLMENT_BEGIN,ENROLLMENT_END,ENROLLMENT_STATUS,GRADUATED?
000112222,Family,007_,Y,005678-00,20200824,20210507,,N
000112222,Family,007_,Y,005678-00,,,,Y
000112222,Family,007_,Y,001234-01,20210823,20211210,F,N
000113333,Family,7_,Y,005678-00,20200526,20200814,H,N
000113333,Family,7_,Y,005678-00,20200824,20200930,W,N
000113333,Family,7_,Y,009999-00,20220110,20220318,L,N
000114444,Family,9_,N,,,,,
"""


def test_student_tracker_gives_semesters_at_other_colleges(tmp_path):
    records = load(tmp_path, {"001234st_DETLRPT_SE.csv": DETAIL}, mapping=TRACKER)
    assert sorted(rows_of(records, "transfers_out", "student_id", "term", "reported_term")) == [
        ("007", "Fall 2020", "Fall 2022"),
        ("007", "Spring 2021", "Fall 2022"),
        ("7", "Spring 2022", "Fall 2022"),
    ]
    assert sorted(found[1] for found in set_aside(records)) == [3, 4, 5, 6, 8]


def test_a_student_tracker_date_is_never_guessed(tmp_path):
    files = {"DETLRPT.csv": DETAIL.replace("20220110", "01/10/2022")}
    [problem] = problems(tmp_path, files, mapping=TRACKER)
    assert "DETLRPT.csv, line 7: Enrollment Begin and End must be dates" in problem


MIDFIELD = {
    "student": "mcid,institution,transfer,sex,race,age_desc,us_citizen,high_school,home_zip,"
    "sat_math,sat_verbal,act_comp,hours_transfer\n"
    "M1,B,First-Time Transfer,Male,Asian,Under 25,No,,02134,600,NA,,30\n"
    "M2,C,First-Time in College,Female,White,Under 25,Yes,,,,,,\n",
    "term": "mcid,institution,term,cip6,standing,hours_term_attempt,hours_term,gpa_term\n"
    "M1,B,19953,090401,Good Standing,15,12,3.1\n"
    "M1,B,19954,090401,No Credit Courses Attempted,0,0,\n"
    "M1,B,19955,090401,Academic Warning,3,3,1.5\n"
    "M2,C,19951,090401,Good Standing,15,15,3\n",
    "degree": "mcid,institution,term_degree,cip6\nM1,B,19961,090401\n",
}


def test_midfield_loads_one_institution(tmp_path):
    records = load(tmp_path, **NO_FILES, **MIDFIELD, mapping="midfield: {institution: B}")
    assert rows_of(records, "students", "entry_term", "entry_type", "is_international") == [
        ("Spring 1996", "transfer", True)
    ]
    assert rows_of(records, "enrollments", "term", "standing", "credits_earned") == [
        ("Spring 1996", "good", 12),
        ("Summer 1996", None, 0),
        ("Summer 1996 (19955)", "warning", 3),
    ]
    assert rows_of(records, "degrees", "term", "cip_code") == [("Fall 1996", "09.0401")]


@pytest.mark.slow
@pytest.mark.parametrize("college", ["B", "C"])
def test_midfields_tables_give_the_records_of_the_measured_colleges(tmp_path, college):
    data = PROJECT.parent / "shared/data"
    if not data.is_dir():
        pytest.skip("The MIDFIELD records are not here")
    files = {path.name: path.read_bytes() for path in (data / "midfield").iterdir()}
    mapping = f"midfield: {{institution: Institution {college}}}"
    expected = load_college(data / f"college_{college.lower()}", CONTRACT)
    assert contents(load(tmp_path, files, **NO_FILES, mapping=mapping)) == contents(expected)
