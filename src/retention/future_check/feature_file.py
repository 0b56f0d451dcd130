"""Runs an analyst's feature file in an empty database, with and without the newest semesters.

Only the tables that it may read are there, so reading any other fails. What it says about the
earlier semesters must not depend on the later ones.
"""

from collections.abc import Mapping

import duckdb
import pandas as pd
from duckdb import DuckDBPyConnection

from retention.errors import BuildStopped
from retention.future_check.differences import differences
from retention.terms import Term

_KEY = ["student_id", "term", "point"]
_MAY_READ = "Read only the known_ views, `features`, seeds and other listed files, through ref()."
_SEMESTERS_KEPT, _SEMESTERS_HIDDEN = 4, 2


def check_feature_file(
    warehouse: DuckDBPyConnection, name: str, sql: str, readable: Mapping[str, bool]
) -> None:
    """`readable` says whether each table that the file may read has a row for each moment."""
    if not any(readable.values()):
        raise BuildStopped([f"{name}.sql reads no known_ view. {_MAY_READ}"])
    [(now,)] = warehouse.table("int_as_of").select("semester_index").fetchall() or [(0,)]
    last_kept = now - _SEMESTERS_HIDDEN
    terms = [str(Term.of_semester(at)) for at in range(last_kept - _SEMESTERS_KEPT + 1, now + 1)]
    kept = terms[:_SEMESTERS_KEPT]
    try:
        whole, cut = (_run(warehouse, sql, readable, shown) for shown in (terms, kept))
    except (duckdb.CatalogException, duckdb.BinderException, duckdb.PermissionException) as error:
        cause = f"{name}.sql reads something that can hold the future or a protected attribute."
        raise BuildStopped([f"{cause} {_MAY_READ}", str(error).splitlines()[0]]) from error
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


def _run(
    warehouse: DuckDBPyConnection, sql: str, readable: Mapping[str, bool], terms: list[str]
) -> pd.DataFrame:
    is_shown = duckdb.ColumnExpression("term").isin(*map(duckdb.ConstantExpression, terms))
    with duckdb.connect() as empty:
        # The compiled SQL names its tables by the build database's catalog.
        empty.execute("attach ':memory:' as warehouse; use warehouse")
        empty.execute("set enable_external_access = false")
        for table, has_moments in readable.items():
            rows = warehouse.table(table)
            shown = rows.filter(is_shown) if has_moments else rows
            empty.from_arrow(shown.to_arrow_table()).create(table)
        result: pd.DataFrame = empty.execute(sql).df()
    return result
