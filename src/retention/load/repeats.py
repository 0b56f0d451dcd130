"""Leaves one row for each key: exact duplicates collapse, and so does a double major."""

import duckdb
import numpy as np
import pyarrow as pa

from retention.errors import BuildStopped
from retention.load.contract import Table
from retention.load.report import ORIGIN, Report, place


def without_repeats(table: Table, rows: pa.Table, report: Report) -> pa.Table:
    values = [name for name in rows.column_names if name not in ORIGIN]
    if not _has_repeats(rows.select(table.key or values)):
        return rows
    with duckdb.connect() as database:
        database.register("loaded", rows.append_column("position", pa.array(np.arange(len(rows)))))
        firsts = f"select min(position) as position from loaded group by {', '.join(values)}"
        is_first = np.zeros(len(rows), bool)
        is_first[database.sql(firsts).fetchnumpy()["position"]] = True
        report.rows(rows.filter(~is_first), "Rows repeat an earlier row exactly.", "Counted once.")
        distinct = rows.filter(is_first)
        return _one_per_key(table, distinct, report, database) if table.key else distinct


def _has_repeats(keys: pa.Table) -> bool:
    return len(keys.group_by(keys.column_names, use_threads=False).aggregate([])) < len(keys)


def _one_per_key(
    table: Table, rows: pa.Table, report: Report, database: duckdb.DuckDBPyConnection
) -> pa.Table:
    """Of rows that differ only in their program, the first in the alphabet stands for all."""
    keys = table.key or []
    program = [column.name for column in table.columns if column.is_program]
    facts = [name for name in rows.column_names if name not in keys + program + ORIGIN]
    database.register("loaded", rows.append_column("position", pa.array(np.arange(len(rows)))))
    database.execute(
        "create table shared as select * from loaded "
        f"qualify count(*) over (partition by {', '.join(keys)}) > 1"
    )
    # A second major's row may leave the term's facts empty, but may not contradict them.
    is_one_program = f"count(distinct ({', '.join(program)})) < count(*)" if program else "true"
    differing = [
        f"case when min({name}) != max({name}) or ({is_one_program} and count({name}) "
        f"not in (0, count(*))) then '{name}' end"
        for name in facts
    ]
    groups = database.sql(
        f"""
        select
            list(position order by {", ".join([*program, "position"])}) as positions,
            concat_ws(', ', {", ".join([*differing, "null"])}) as differing
            {"".join(f", max({name}) as {name}" for name in facts)}
        from shared group by {", ".join(keys)} order by min(position)
        """
    )
    if conflicts := groups.filter("differing != ''").select("positions, differing").fetchall():
        positions, names = conflicts[0]
        raise BuildStopped([_conflict(keys, rows, positions, names, len(conflicts) - 1)])

    kept = groups.select(
        "positions[1] as position, * exclude (positions, differing)"
    ).to_arrow_table()
    is_second = np.zeros(len(rows), bool)
    is_second[groups.select("unnest(positions[2:]) as position").fetchnumpy()["position"]] = True
    action = "Counted once, under the major that comes first in the alphabet."
    report.rows(rows.filter(is_second), "Rows give a second major for the same term.", action)
    taken = np.arange(len(rows))
    taken[kept["position"].to_numpy()] = len(rows) + np.arange(len(kept))
    for name in facts:
        merged = pa.chunked_array(rows[name].chunks + kept[name].chunks, rows[name].type)
        rows = rows.set_column(rows.column_names.index(name), name, merged.take(taken))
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
