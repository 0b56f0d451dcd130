import duckdb
import pyarrow as pa
import pytest

from retention.engines import collect, in_batches

COLUMNS = {"term": pa.int64(), "batch": pa.int64(), "students": pa.int64()}
STUDENTS = "select range % 3 as term, range % 4 as batch from range(120) where range != 0"


def count(rows):
    return pa.Table.from_pandas(rows.value_counts().rename("students").reset_index())


def test_each_batch_is_worked_whole_and_once():
    with duckdb.connect() as database:
        counts = in_batches(database.sql(STUDENTS), ["term", "batch"], count, COLUMNS).read_all()
    assert counts["students"].to_pylist() == [9] + [10] * 11


def test_a_batch_that_fails_fails_the_model():
    def fail_last(rows):
        return 1 / 0 if (rows.sum(axis=1) == 5).all() else count(rows)

    with duckdb.connect() as database, pytest.raises(duckdb.Error, match="division by zero"):
        counts = in_batches(database.sql(STUDENTS), ["term", "batch"], fail_last, COLUMNS)
        database.cursor().from_arrow(counts).create("counts")


def test_gaps_keep_flags_and_whole_numbers_as_they_are():
    values = "values (true, 3, 2.50, 'a', [1]), (null, null, null, null, null)"
    rows = collect(duckdb.sql(f"from ({values}) as t(flag, count, gpa, major, courses)"))
    kinds = {name: column.dtype.kind for name, column in rows.items()}
    assert kinds == {"flag": "b", "count": "i", "gpa": "f", "major": "O"}
    assert rows.isna().all(axis=1).tolist() == [False, True]
