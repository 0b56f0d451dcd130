"""Reads Parquet files."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet

from retention.load.compact import encoded, joined, pruned
from retention.load.sources import limits
from retention.load.sources.sheet import Request, Sheet, numbered

_BATCH_ROWS = 2**20
_TEXT_TYPES = (pa.string(), pa.large_string(), pa.string_view())


def read_parquet(path: Path, name: str, request: Request) -> list[Sheet]:
    with pa.parquet.ParquetFile(path) as file:
        about = file.metadata
        expanded = sum(about.row_group(at).total_byte_size for at in range(about.num_row_groups))
        limits.check(name, about.num_rows, limits.ROWS, "rows")
        limits.check(name, about.num_columns, limits.COLUMNS, "columns")
        limits.check(name, expanded, limits.EXPANDED_BYTES, "bytes once expanded")
        texts = [field.name for field in file.schema_arrow if field.type in _TEXT_TYPES]
    # The file's own dictionaries spare hashing every cell again.
    with pa.parquet.ParquetFile(path, read_dictionary=texts, pre_buffer=False) as file:
        parts = [_compact(pa.table(batch)) for batch in file.iter_batches(_BATCH_ROWS)]
        parts = parts or [_compact(file.schema_arrow.empty_table())]
    columns = [_stacked([part.column(at) for part in parts]) for at in range(parts[0].num_columns)]
    return [numbered(name, pa.table(columns, parts[0].column_names))]


def _compact(rows: pa.Table) -> pa.Table:
    while any(pa.types.is_struct(column.type) for column in rows.columns):
        rows = rows.flatten()
    return pa.table([_encoded(c.combine_chunks()) for c in rows.columns], rows.column_names)


def _encoded(values: pa.Array) -> pa.Array:
    if pa.types.is_dictionary(values.type):
        return pruned(values)
    is_number = pa.types.is_integer(values.type) or values.type in (pa.float32(), pa.float64())
    return encoded(values) if is_number else values


def _stacked(parts: list[pa.ChunkedArray]) -> pa.Array | pa.ChunkedArray:
    chunks = [part.combine_chunks() for part in parts]
    return joined(chunks) if pa.types.is_dictionary(chunks[0].type) else pa.chunked_array(chunks)
