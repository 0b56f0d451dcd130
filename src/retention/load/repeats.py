"""Leaves one row for each key: exact duplicates collapse, and so does a double major."""

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from retention.errors import BuildStopped
from retention.load.compact import decoded
from retention.load.contract import Table
from retention.load.report import ORIGIN, Report, place


def without_repeats(table: Table, rows: pa.Table, report: Report) -> pa.Table:
    values = [name for name in rows.column_names if name not in ORIGIN]
    if not len(shared := _positions_of_equals(rows.select(table.key or values))):
        return rows
    is_copy = np.zeros(len(rows), bool)
    is_copy[shared] = pd.Index(_row_codes(rows.select(values).take(shared))).duplicated()
    copies = rows.select(ORIGIN).filter(is_copy)
    report.rows(copies, "Rows repeat an earlier row exactly.", "Counted once.")
    rows = rows.filter(~is_copy)
    if table.key and len(shared := _positions_of_equals(rows.select(table.key))):
        with duckdb.connect() as database:
            positioned = decoded(rows.take(shared)).append_column("position", pa.array(shared))
            database.register("shared", positioned)
            return _one_per_key(table, rows, report, database)
    return rows


def _positions_of_equals(rows: pa.Table) -> NDArray[np.int64]:
    """Sorting numbers takes far less time and memory than a hash table of the rows."""
    codes = _row_codes(rows)
    ordered = np.sort(codes)
    repeats = ordered[1:][ordered[1:] == ordered[:-1]]
    return np.flatnonzero(pc.is_in(codes, pa.array(repeats)) if len(repeats) else [])


def _row_codes(rows: pa.Table) -> NDArray[np.int64]:
    """A number that only equal rows share, with each column's index as one of its digits."""
    codes, possible = np.zeros(len(rows), np.int64), 1
    for cells in (column.combine_chunks() for column in rows.columns):
        base = len(cells.dictionary) + 1
        if possible * base > np.iinfo(np.int64).max:
            codes, possible = pd.factorize(codes)[0], len(rows)
        codes *= base
        codes += cells.indices.fill_null(-1).to_numpy()
        possible *= base
    return codes


def _one_per_key(
    table: Table, rows: pa.Table, report: Report, database: duckdb.DuckDBPyConnection
) -> pa.Table:
    """Of rows that differ only in their program, the first in the alphabet stands for all."""
    keys = table.key or []
    program = [column.name for column in table.columns if column.is_program]
    facts = [name for name in rows.column_names if name not in keys + program + ORIGIN]
    # A second major's row may leave the term's facts empty, but may not contradict them.
    is_one_program = f"count(distinct ({', '.join(program)})) < count(*)" if program else "true"
    differing = [
        f"case when min({name}) != max({name}) or ({is_one_program} and count({name}) "
        f"not in (0, count(*))) then '{name}' end"
        for name in facts
    ]
    givers = [f"arg_max(position, {name} is not null) as {name}" for name in facts]
    groups = database.sql(
        f"""
        select
            list(position order by {", ".join([*program, "position"])}) as positions,
            concat_ws(', ', {", ".join([*differing, "null"])}) as differing,
            {", ".join(givers)}
        from shared group by {", ".join(keys)} order by min(position)
        """
    ).to_arrow_table()
    if len(conflicts := groups.select(["positions", "differing"]).filter(pc.field(1) != "")):
        positions, names = (column[0].as_py() for column in conflicts.columns)
        raise BuildStopped([_conflict(keys, rows, positions, names, len(conflicts) - 1)])

    kept = pc.list_element(groups["positions"], 0).to_numpy()
    is_second = np.zeros(len(rows), bool)
    is_second[pc.list_flatten(groups["positions"]).to_numpy()] = True
    is_second[kept] = False
    action = "Counted once, under the major that comes first in the alphabet."
    report.rows(rows.filter(is_second), "Rows give a second major for the same term.", action)
    taken = np.arange(len(rows))
    for name in facts:
        taken[kept] = groups[name].to_numpy()
        rows = rows.set_column(rows.column_names.index(name), name, rows[name].take(taken))
    return rows.filter(~is_second)


def _conflict(
    keys: list[str], rows: pa.Table, positions: list[int], differing: str, more: int
) -> str:
    first, other = rows.select(ORIGIN).take([min(positions), max(positions)]).to_pylist()
    is_one_file = first["source_file"] == other["source_file"]
    second_place = other["source_line"] if is_one_file else place(*other.values())
    others = f" So do {more:,} more sets of rows." if more else ""
    return (
        f"{place(*first.values())} and {second_place}: duplicate rows have the same "
        f"{', '.join(keys)} but differ in {differing}.{others} Keep one row for each."
    )
