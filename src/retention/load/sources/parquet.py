"""Reads Parquet files."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet

from retention.load.sources import limits
from retention.load.sources.sheet import Request, Sheet, numbered


def read_parquet(path: Path, name: str, request: Request) -> list[Sheet]:
    with pa.parquet.ParquetFile(path) as file:
        about = file.metadata
        expanded = sum(about.row_group(at).total_byte_size for at in range(about.num_row_groups))
        limits.check(name, about.num_rows, limits.ROWS, "rows")
        limits.check(name, about.num_columns, limits.COLUMNS, "columns")
        limits.check(name, expanded, limits.EXPANDED_BYTES, "bytes once expanded")
        rows = file.read()
    while any(pa.types.is_struct(column.type) for column in rows.columns):
        rows = rows.flatten()
    return [numbered(name, rows)]
