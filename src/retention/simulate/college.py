"""The simulated college's records, as its offices would export them at a Spring census."""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from retention.simulate.careers import COURSE_CREDITS, Careers, run_careers
from retention.simulate.entrants import MAJORS, draw_entrants
from retention.terms import Term

_FALLS = range(2 * 2016, 2 * 2025 + 1, 2)
_LAST_SEMESTER = _FALLS[-1] + 1
AS_OF = Term.of_semester(_LAST_SEMESTER)

# Indexed by twice the semesters since the first, plus one for the Summer after a Spring.
_TERMS = [
    Term("Summer", term.year) if is_summer else term
    for term in map(Term.of_semester, range(_FALLS[0], _LAST_SEMESTER + 1))
    for is_summer in (False, True)
]
_STUDENTS = ["entry_type", "credential_sought", "sex", "race", "age_at_entry"]
_STUDENTS += ["is_international", "is_first_generation"]
_ADMISSIONS = ["hs_gpa", "hs_tier", "high_school_code", "sat_math", "sat_verbal", "act_composite"]
_ADMISSIONS += ["took_ap_courses", "is_early_action", "is_early_decision", "is_early_deferral"]
_ADMISSIONS += ["was_waitlisted", "is_athlete", "home_zip", "distance_miles", "transfer_credits"]
_AID = ["merit_amount", "aid_rating", "filed_fafsa", "is_pell"]
_ROWS_WRITTEN_AT_ONCE = 500_000


def simulate(students: int, seed: int) -> dict[str, pd.DataFrame]:
    """Every input table, for ten entering classes."""
    rng = np.random.default_rng(seed)
    entrants = draw_entrants(students, _FALLS, rng)
    careers = run_careers(entrants, _LAST_SEMESTER, rng)
    registered = _before_summer(careers.enrollments)
    semesters = registered.loc[~registered["is_summer"], ["student", "semester", "is_summer"]]
    leavers = careers.departures[careers.departures["semester"] < _LAST_SEMESTER - 1]
    transferred = leavers[rng.random(len(leavers)) < 0.35]
    excluded = (
        leavers.drop(transferred.index)
        .drop_duplicates("student")
        .sample(frac=0.01, random_state=rng)
    )
    tables = {
        "students": entrants[_STUDENTS].assign(
            student=entrants.index, entry_term=_names(entrants["entry_semester"])
        ),
        "admissions": _admissions(entrants, rng),
        "enrollments": _enrollments(registered),
        "degrees": _degrees(careers),
        "financial_aid": _dated(semesters).join(entrants[_AID], on="student"),
        "housing": _housing(semesters, entrants, rng),
        "courses": _courses(_before_summer(careers.courses), rng),
        "transfers_out": transferred[["student"]].assign(
            term=_names(transferred["semester"] + 1),
            reported_term=_names(transferred["semester"] + 2),
        ),
        "cohort_exclusions": excluded[["student"]].assign(reason="military service"),
    }
    ids = entrants["student_id"].to_numpy()
    del careers, entrants, registered, semesters
    for table in tables.values():
        table.insert(0, "student_id", ids[table.pop("student")])
    calendar = [(_local_code(term), term.season, term.year) for term in _TERMS]
    terms = pd.DataFrame(calendar, columns=["term", "season", "year"]).drop_duplicates()
    return {**tables, "terms": terms}


def write_csv(tables: dict[str, pd.DataFrame], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        with (folder / f"{name}.csv").open("wb") as file:
            for start in range(0, len(table) or 1, _ROWS_WRITTEN_AT_ONCE):
                rows = table.iloc[start : start + _ROWS_WRITTEN_AT_ONCE]
                options = pa.csv.WriteOptions(include_header=not start)
                pa.csv.write_csv(pa.Table.from_pandas(rows, preserve_index=False), file, options)


def _local_code(term: Term) -> str:
    return f"{term.year}{10 * (1 + ['Spring', 'Summer', 'Fall'].index(term.season))}"


def _positions(semester: pd.Series, is_summer: pd.Series | bool) -> np.ndarray:
    return np.asarray(2 * (semester - _FALLS[0]) + is_summer)


def _names(semester: pd.Series, is_summer: pd.Series | bool = False) -> np.ndarray:
    return np.array([str(term) for term in _TERMS], object).take(_positions(semester, is_summer))


def _dated(rows: pd.DataFrame) -> pd.DataFrame:
    return rows[["student"]].assign(term=_names(rows["semester"], rows["is_summer"]))


def _before_summer(rows: pd.DataFrame) -> pd.DataFrame:
    """Rows are in order of term, so a slice leaves out the last Summer without a copy."""
    return rows.iloc[: ((rows["semester"] < _LAST_SEMESTER) | ~rows["is_summer"]).sum()]


def _admissions(entrants: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    admissions = entrants[_ADMISSIONS].assign(student=entrants.index)
    tests_sent = rng.random(len(entrants))
    admissions.loc[tests_sent > 0.7, ["sat_math", "sat_verbal"]] = np.nan
    admissions.loc[(tests_sent < 0.55) | (tests_sent > 0.9), "act_composite"] = np.nan
    for column in ("hs_gpa", "hs_tier", "distance_miles"):
        admissions.loc[rng.random(len(entrants)) < 0.04, column] = np.nan
    return admissions


def _enrollments(rows: pd.DataFrame) -> pd.DataFrame:
    gpa, earned = rows["term_gpa"], rows["credits_earned"]
    is_posted = rows["semester"] < _LAST_SEMESTER
    standings = np.array(["probation", "warning", "good", np.nan], object)
    program = ["major", "cip_code", "school"]
    columns = {
        "student": rows["student"],
        "term": _names(rows["semester"], rows["is_summer"]),
        "credits_attempted": rows["credits_attempted"],
        **{name: MAJORS[name].to_numpy()[rows["major_number"]] for name in program},
        "credits_earned": earned.astype(float).where(is_posted),
        "term_gpa": gpa.where(is_posted),
        "standing": standings[np.select([~is_posted, gpa < 1.5, gpa < 2], [3, 0, 1], 2)],
        "is_deans_list": ((gpa >= 3.6) & (earned >= 12)).astype("boolean").where(is_posted),
        "level": "undergraduate",
        "campus": "Main",
    }
    return pd.DataFrame(columns, copy=False)


def _degrees(careers: Careers) -> pd.DataFrame:
    rows = careers.degrees[careers.degrees["semester"] < _LAST_SEMESTER]
    cip_codes = MAJORS["cip_code"].to_numpy()[rows["major_number"]]
    return _dated(rows).assign(award_level="bachelor", cip_code=cip_codes)


def _housing(
    semesters: pd.DataFrame, entrants: pd.DataFrame, rng: np.random.Generator
) -> pd.DataFrame:
    rows = semesters[~entrants["is_commuter"].to_numpy()[semesters["student"]]]
    hall = rng.choice(6, len(entrants), p=[0.3, 0.25, 0.18, 0.12, 0.1, 0.05])[rows["student"]]
    starts_room = pd.Series(rng.random(len(rows)) < 0.45, rows.index)
    return _dated(rows).assign(
        building=np.array([f"Hall {letter}" for letter in "ABCDEF"], object)[hall],
        room=100 + starts_room.groupby([rows["semester"].to_numpy(), hall]).cumsum(),
    )


def _courses(rows: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """The course system keeps numeric term codes, so that the demo uses its `terms` table."""
    codes = np.array([_local_code(term) for term in _TERMS], object)
    is_posted, points = rows["semester"].to_numpy() < _LAST_SEMESTER, rows["points"].to_numpy()
    grades = np.array(list("FDCBAW"), object)[points]
    grades[~is_posted] = np.nan
    columns = {
        "student": rows["student"].to_numpy(),
        "term": codes[_positions(rows["semester"], rows["is_summer"])],
        "course": rows["course_number"].to_numpy(),
        "section": rng.integers(1, 5, len(rows)).astype(np.int16),
        "grade": grades,
        "credits_attempted": np.full(len(rows), COURSE_CREDITS, np.int16),
        "credits_earned": np.where(is_posted, np.float32(COURSE_CREDITS) * (points > 0), np.nan),
    }
    return pd.DataFrame(columns, copy=False)
