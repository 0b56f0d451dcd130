"""Compares the scores of two publications, to the last bit."""

from pathlib import Path

import duckdb

TABLES = ["student_risk", "student_survival", "risk_reasons", "backtest_scores"]


def differing_rows(one: Path, other: Path) -> tuple[int, int]:
    """The rows that only one of them has, and the rows that `other` has."""
    differing = total = 0
    for table in TABLES:
        left, right = (
            duckdb.read_parquet(str(folder / f"{table}.parquet")).select(
                "* exclude (publication_id)"
            )
            for folder in (one, other)
        )
        differing += len(left.except_(right)) + len(right.except_(left))
        total += len(right)
    return differing, total
