"""What a dbt Python model does with a table, alike for a DuckDB relation and a Spark DataFrame."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyRelation

from retention.cache import remembered
from retention.models.workers import in_threads

_WITH_GAPS = {
    pa.bool_(): pd.BooleanDtype(),
    **dict.fromkeys([pa.int8(), pa.int16(), pa.int32(), pa.int64()], pd.Int64Dtype()),
}


def collect(table: Any) -> pd.DataFrame:
    """Only for a table that does not grow with the college, such as a sample."""
    is_local = isinstance(table, DuckDBPyRelation)
    return _frame(table.to_arrow_table() if is_local else table.toArrow())


def store(session: Any, rows: pa.Table) -> Any:
    """The rows as a dbt Python model must return them."""
    if not hasattr(session, "createDataFrame"):
        return rows
    # Spark drops every row after an empty chunk, without an error.
    return session.createDataFrame(rows.combine_chunks())


def derive(session: Any, work: Callable[..., pa.Table], *tables: Any) -> Any:
    """Does the work on these collected tables, unless an earlier build has."""
    return store(session, remembered(work, *map(collect, tables)))


def in_batches(
    table: Any,
    by: list[str],
    work: Callable[[pd.DataFrame], pa.Table],
    columns: Mapping[str, pa.DataType],
) -> Any:
    """Does the work on each group of these whole numbers: in threads, or in Spark's executors."""
    schema = pa.schema(columns)

    def on_batch(rows: pa.Table) -> pa.Table:
        return work(_frame(rows))

    if not isinstance(table, DuckDBPyRelation):
        result_type = table.sparkSession.createDataFrame(schema.empty_table()).schema
        return table.groupBy(*by).applyInArrow(on_batch, result_type)
    results = in_threads(on_batch, _batches(table, by))
    return pa.RecordBatchReader.from_batches(
        schema, (part for result in results for part in result.to_batches())
    )


def _batches(table: DuckDBPyRelation, by: list[str]) -> Iterator[pa.Table]:
    """The last column is split in memory: a query for each batch would scan the table as often."""
    *outer, last = by
    for key in sorted(table.select(*outer).distinct().fetchall()):
        conditions = (f"{name} = {value}" for name, value in zip(outer, key, strict=True))
        rows = table.filter(" and ".join(conditions)).to_arrow_table()
        batches = rows[last].to_numpy()
        for batch in np.unique(batches):
            yield rows.filter(batches == batch)


def _frame(rows: pa.Table) -> pd.DataFrame:
    """Leaves out lists and structs, which no model can use."""
    names = [field.name for field in rows.schema if not pa.types.is_nested(field.type)]
    return pd.DataFrame({name: _series(rows[name]) for name in names}, copy=False)


def _series(values: pa.ChunkedArray) -> Any:
    if pa.types.is_decimal(values.type):
        values = values.cast(pa.float64())
    return values.to_pandas(types_mapper=_WITH_GAPS.get if values.null_count else None)
