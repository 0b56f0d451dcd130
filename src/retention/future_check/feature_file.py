"""Runs an analyst's feature file with and without the newest semesters.

It is given only the tables that it may read. What it says about the earlier semesters must not
depend on the later ones.
"""

from collections.abc import Mapping

import pandas as pd

from retention.errors import BuildStopped
from retention.future_check.differences import differences
from retention.terms import Term
from retention.warehouse import UnreadableTable, Warehouse

_KEY = ["student_id", "term", "point"]
_MAY_READ = "Read only the known_ views, `features`, seeds and other listed files, through ref()."
_SEMESTERS_KEPT, _SEMESTERS_HIDDEN = 4, 2


def check_feature_file(
    warehouse: Warehouse, name: str, sql: str, readable: Mapping[str, bool]
) -> None:
    """`readable` says whether each table that the file may read has a row for each moment."""
    if not any(readable.values()):
        raise BuildStopped([f"{name}.sql reads no known_ view. {_MAY_READ}"])
    now = warehouse.as_of_semester()
    last_kept = now - _SEMESTERS_HIDDEN
    terms = [str(Term.of_semester(at)) for at in range(last_kept - _SEMESTERS_KEPT + 1, now + 1)]
    kept = terms[:_SEMESTERS_KEPT]
    try:
        for whole, cut in warehouse.run_twice(sql, readable, terms, kept):
            _compare(name, whole, cut, kept)
    except UnreadableTable as error:
        cause = f"{name}.sql reads something that can hold the future or a protected attribute."
        raise BuildStopped([f"{cause} {_MAY_READ}", str(error)]) from error


def _compare(name: str, whole: pd.DataFrame, cut: pd.DataFrame, kept: list[str]) -> None:
    # A file without its keys, or with repeats, is stopped by int_extra_feature_checks.
    if not set(_KEY) <= set(whole) or any(rows.duplicated(_KEY).any() for rows in (whole, cut)):
        return
    whole, cut = (rows[rows["term"].isin(kept)] for rows in (whole, cut))
    if changes := differences(whole, cut, _KEY, list(whole.columns.drop(_KEY))):
        cause = (
            f"{name}.sql looks ahead: its rows through {kept[-1]} change when later semesters are "
            "hidden. Put term and point in each partition and grouping."
        )
        raise BuildStopped([cause, *changes])
