"""A college's records as they stood at an earlier moment.

This works from the calendar alone, and shares no rule with the SQL that it checks.
"""

from collections.abc import Collection

import pandas as pd

from retention.terms import Term

_SEASONS = ["Winter", "Spring", "Summer", "Fall"]
_RESULT_TABLES = ("degrees", "transfers_out")
_RESULT_COLUMNS = {
    "enrollments": ["credits_earned", "term_gpa", "standing", "is_deans_list"],
    "courses": ["grade", "credits_earned"],
}

Tables = dict[str, pd.DataFrame]


def without_future(tables: Tables, semester: Term, point: str) -> Tables:
    terms = tables["terms"].set_index("term")
    times = 4 * terms["year"] + terms["season"].map(_SEASONS.index)
    now = 4 * semester.year + _SEASONS.index(semester.season)
    last_graded = now if point == "grades" else now - 1
    enrollments = tables["enrollments"]
    entered = enrollments["student_id"][enrollments["term"].map(times) <= now]

    known = {}
    for name, rows in tables.items():
        if "student_id" not in rows:
            known[name] = rows
        elif "term" not in rows:
            known[name] = rows[rows["student_id"].isin(entered)]
        else:
            time = rows.filter(["term", "reported_term"]).apply(lambda term: term.map(times))
            latest = time.astype(float).max(axis=1)
            results = {
                column: rows[column].mask(latest > last_graded) for column in _results(name, rows)
            }
            is_known = latest <= (last_graded if name in _RESULT_TABLES else now)
            known[name] = rows.assign(**results)[is_known]
    return known


def shuffled(tables: Tables, columns: Collection[str]) -> Tables:
    """Deals these columns' values out to other rows."""
    return {
        name: rows.assign(
            **{
                column: rows[column].sample(frac=1, random_state=0).array
                for column in rows.columns.intersection(list(columns))
            }
        )
        for name, rows in tables.items()
    }


def _results(name: str, rows: pd.DataFrame) -> list[str]:
    if name not in _RESULT_COLUMNS:
        return []
    return _RESULT_COLUMNS[name] + list(rows.filter(regex="^x_(?!census_)").columns)
