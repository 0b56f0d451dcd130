"""Gives results fixed types, which an empty or all-null frame would otherwise lose."""

from collections.abc import Iterable, Mapping

import pandas as pd
import pyarrow as pa


def typed(frames: Iterable[pd.DataFrame], columns: Mapping[str, pa.DataType]) -> pa.Table:
    """The frames one after another. NaN, and any column that a frame lacks, becomes null."""
    schema = pa.schema(columns)
    tables = [
        pa.table(
            [
                pa.array(frame[name], kind, from_pandas=True)
                if name in frame
                else pa.nulls(len(frame), kind)
                for name, kind in columns.items()
            ],
            schema=schema,
        )
        for frame in frames
    ]
    return pa.concat_tables([schema.empty_table(), *tables])
