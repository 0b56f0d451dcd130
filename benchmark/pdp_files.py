"""The simulated college as PDP's de-identified, analysis-ready cohort and course files."""

from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from retention.simulate.college import simulate

COHORT_FILE, COURSE_FILE = "cohort.csv", "course.csv"
# Fewer than a simulated student takes, so that there are always enough rows.
_COURSES_PER_STUDENT = 20
_MOST_YEARS = 8
_POINTS = {"A": "4", "B": "3", "C": "2", "D": "1", "F": "0", "W": "W"}
_SUBJECTS = {"ENG": "23.0101", "MAT": "27.0101", "BIO": "26.0101", "PSY": "42.0101"}
_SUBJECTS |= {"HIS": "54.0101", "BUS": "52.0201", "CSC": "11.0701", "ART": "50.0702"}
_DATES = {"Fall": ("0828", "1215"), "Spring": ("0116", "0510"), "Summer": ("0601", "0801")}
_RACES = {"Black": "Black or African American", "Two or more": "Two or More Races"}
_IN_BOTH_FILES = ["Institution ID", "Cohort", "Cohort Term"]
_IN_BOTH_FILES += ["Student Age", "Race", "Ethnicity", "Gender"]
_PLACES = ["STATE", "CARNEGIE", "LOCALE"]


def write_pdp(folder: Path, course_rows: int, seed: int) -> None:
    rng = np.random.default_rng(seed)
    tables = simulate(course_rows // _COURSES_PER_STUDENT + 1, seed)
    taken = _taken(tables).head(course_rows)
    cohort = _cohort(tables, taken, rng)
    courses = _courses(taken, rng).join(cohort[_IN_BOTH_FILES], on="Study ID")
    cohort.to_csv(folder / COHORT_FILE, index_label="Study ID")
    courses.to_csv(folder / COURSE_FILE, index=False)
    (folder / "mapping.yml").write_text(f"pdp: {{cohort: {COHORT_FILE}, course: {COURSE_FILE}}}\n")


def _taken(tables: dict[str, pd.DataFrame]) -> pd.DataFrame:
    """Graded courses, a student at a time, so that the first rows hold whole careers."""
    rows = tables["courses"].dropna(subset="grade").merge(tables["terms"], on="term")
    rows = rows.sort_values(["student_id", "term", "course"], ignore_index=True)
    rows["fall"] = rows["year"] - (rows["season"] != "Fall")
    rows["year_number"] = rows["fall"] - rows.groupby("student_id")["fall"].transform("min") + 1
    rows["points"] = pd.to_numeric(rows["grade"].map(_POINTS), errors="coerce")
    return rows


def _academic_year(fall: pd.Series) -> pd.Series:
    return fall.map(lambda year: f"{year}-{(year + 1) % 100:02}")


def _cohort(
    tables: dict[str, pd.DataFrame], taken: pd.DataFrame, rng: np.random.Generator
) -> pd.DataFrame:
    first = taken.drop_duplicates("student_id").set_index("student_id")

    def first_row(table: str) -> pd.DataFrame:
        rows = tables[table].drop_duplicates("student_id").set_index("student_id")
        return rows.reindex(first.index)

    def drawn(*values: str) -> np.ndarray:
        return rng.choice(values, len(first))

    students, entry, degree = map(first_row, ["students", "enrollments", "degrees"])
    degree_fall = degree["term"].str[-4:].astype(float) - degree["term"].str.match("S").eq(True)
    years_to_degree = (degree_fall - first["fall"] + 1).fillna(0).clip(0, _MOST_YEARS).astype(int)
    years = taken.groupby(["student_id", "year_number"])
    credits = years[["credits_attempted", "credits_earned"]].sum().unstack()
    retained = credits["credits_attempted", 2].notna().astype(int)
    last_year = taken.groupby("student_id")["year_number"].max()
    columns = {
        "Institution ID": "00999900",
        "Cohort": _academic_year(first["fall"]),
        "Cohort Term": first["season"].str.upper(),
        "Student Age": pd.cut(
            students["age_at_entry"],
            [0, 20, 24, np.inf],
            labels=["20 and younger", ">20 - 24", "Older than 24"],
        ),
        "Enrollment Type": np.where(
            students["entry_type"] == "transfer", "Transfer-In", "First-Time"
        ),
        "Enrollment Intensity First Term": np.where(
            entry["credits_attempted"] >= 12, "Full-Time", "Part-Time"
        ),
        "Dual and Summer Enrollment": drawn("DE", "SE", "UK", "UK"),
        "Race": students["race"].replace(_RACES),
        "Ethnicity": np.where(students["race"] == "Hispanic", "H", "N"),
        "Gender": students["sex"].str[0],
        "First Gen": np.where(students["is_first_generation"], "P", "B"),
        "Pell Status First Year": np.where(first_row("financial_aid")["is_pell"], "Y", "N"),
        "Attendance Status Term 1": None,
        "Credential Type Sought Year 1": "Bachelor's Degree",
        "Program of Study Term 1": entry["cip_code"],
        "Program of Study Year 1": entry["cip_code"],
        "GPA Group Term 1": entry["term_gpa"],
        "GPA Group Year 1": years["points"].mean().unstack()[1].round(2),
        "Retention": retained,
        "Persistence": retained,
        "Time to Credential": years_to_degree,
        "Years of Last Enrollment at cohort institution": last_year.clip(upper=_MOST_YEARS),
        "Years of Last Enrollment at other institution": 0,
    }
    for kind, year in product(["Attempted", "Earned"], range(1, 5)):
        columns[f"Number of Credits {kind} Year {year}"] = credits[f"credits_{kind.lower()}", year]
    for subject in ("Math", "English", "Reading"):
        columns[f"{subject} Placement"] = drawn("C", "C", "C", "N")
    for subject in ("Math", "English"):
        columns |= {
            f"Gateway {subject} Status": "R",
            f"AttemptedGateway{subject}Year1": "Y",
            f"CompletedGateway{subject}Year1": drawn("C", "C", "C", "D"),
            f"Gateway{subject}GradeY1": drawn("2", "3", "4"),
            f"AttemptedDev{subject}Y1": "NA",
            f"CompletedDev{subject}Y1": "NA",
        }
    for when in ("Years", "First Year"):
        columns |= {
            f"{when} to Bachelors at cohort inst.": years_to_degree,
            f"{when} to Associates or Certificate at cohort inst.": 0,
            f"{when} to Bachelor at other inst.": 0,
            f"{when} to Associates or Certificate at other inst.": 0,
        }
    for place in _PLACES:
        columns[f"Most Recent Last Enrollment at Other institution {place}"] = None
        for when, award in product(
            ["Most Recent", "First"], ["Bachelors", "Associates or Certificate"]
        ):
            columns[f"{when} {award} at Other Institution {place}"] = None
    optional = ["Special Program", "NASPA First-Generation", "Foreign Language Completion"]
    optional += [
        f"{kind} Status" for kind in ("Incarcerated", "Military", "Employment", "Disability")
    ]
    return pd.DataFrame(columns | dict.fromkeys(optional), first.index)


def _courses(taken: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    def drawn(*values: str) -> np.ndarray:
        return rng.choice(values, len(taken))

    # The simulator numbers a term's courses from 0 in the last digit, which keeps the key unique.
    slot = taken["course"] % 10
    prefix = pd.Series(np.array([*_SUBJECTS])[(slot + taken["course"] // 10 - 11) % len(_SUBJECTS)])
    number = 100 * taken["year_number"].clip(upper=4) + slot + 1
    begins, ends = (
        taken["year"].astype(str) + taken["season"].map({k: v[end] for k, v in _DATES.items()})
        for end in (0, 1)
    )
    gateway = prefix.map({"ENG": "E", "MAT": "M"}).where(number < 200)
    return pd.DataFrame(
        {
            "Study ID": taken["student_id"],
            "Academic Year": _academic_year(taken["fall"]),
            "Academic Term": taken["season"].str.upper(),
            "Course Prefix": prefix,
            "Course Number": number,
            "Section ID": taken["section"],
            "Course Name": prefix + " " + number.astype(str),
            "Course CIP": prefix.map(_SUBJECTS),
            "Course Type": "CU",
            "Math or English Gateway": gateway.fillna("NA"),
            "Co-requisite Course": "N",
            "Course Begin Date": begins,
            "Course End Date": ends,
            "Grade": taken["grade"].map(_POINTS),
            "Number of Credits Attempted": taken["credits_attempted"],
            "Number of Credits Earned": taken["credits_earned"],
            "Delivery Method": drawn("F", "F", "F", "O", "H"),
            "Core Course": drawn("Y", "N"),
            "Core Course Type": None,
            "Core Competency Completed": drawn("Y", "N"),
            "Enrolled at Other Institution(s)": "N",
            "Credential Engine Identifier": None,
            "Course Instructor Employment Status": drawn("FT", "FT", "PT"),
            "Course Instructor Rank": drawn(*"1234567"),
            **{f"Enrollment Record at Other Institution(s) {place}(s)": None for place in _PLACES},
        }
    )
