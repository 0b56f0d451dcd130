"""Columns that hold each distinct value once, and a narrow index to it for each row.

Work is then done per distinct value, and most cells take one byte. A dictionary lists its values
in the order in which the rows first have them.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Cells: TypeAlias = pa.DictionaryArray


def encoded(values: pa.Array | pa.ChunkedArray) -> Cells:
    """An encoded column stays as it is."""
    cells = pa.chunked_array(pc.dictionary_encode(values)).combine_chunks()
    return _cells(_narrow(cells.indices, cells.dictionary), cells.dictionary)


def repeated(value: object, count: int, kind: pa.DataType) -> Cells:
    one = encoded(pa.array([value], kind))
    return _cells(pa.repeat(one.indices[0], count), one.dictionary)


def decoded(rows: pa.Table) -> pa.Table:
    plain = [(field.name, getattr(field.type, "value_type", field.type)) for field in rows.schema]
    return rows.cast(pa.schema(plain))


def joined(parts: Sequence[Cells]) -> Cells:
    if len(parts) == 1:
        return _cells(_narrow(parts[0].indices, parts[0].dictionary), parts[0].dictionary)
    values = encoded(pa.chunked_array([part.dictionary for part in parts]))
    starts = accumulate((len(part.dictionary) for part in parts), initial=0)
    indices = [values.indices[at:].take(p.indices) for p, at in zip(parts, starts, strict=False)]
    return _cells(pa.concat_arrays(indices), values.dictionary)


def rewritten(cells: Cells, rewrite: Callable[[pa.Array], pa.Array]) -> Cells:
    return with_values(cells, rewrite(cells.dictionary))


def with_values(cells: Cells, values: pa.Array) -> Cells:
    """`values` takes the place of the dictionary, and may have repeats and nulls."""
    if values.equals(cells.dictionary):
        return cells
    distinct = encoded(values)
    if len(distinct.dictionary) == len(values):
        return _cells(cells.indices, values)
    return _cells(distinct.indices.take(cells.indices), distinct.dictionary)


def filtered(cells: Cells, is_kept: NDArray[np.bool_]) -> Cells:
    """Also forgets the values that only the other rows had."""
    return cells if is_kept.all() else pruned(cells.filter(is_kept))


def pruned(cells: Cells) -> Cells:
    used = encoded(cells.indices)
    return _cells(used.indices, cells.dictionary.take(used.dictionary))


def where(cells: Cells, test: Callable[[pa.Array], pa.Array]) -> NDArray[np.bool_]:
    passes = test(cells.dictionary)
    if not passes.true_count:
        return np.zeros(len(cells), bool)
    return np.array(passes.take(cells.indices).fill_null(False))


def _narrow(indices: pa.Array, values: pa.Array) -> pa.Array:
    return indices.cast(pa.from_numpy_dtype(np.min_scalar_type(-1 - len(values))), safe=False)


def _cells(indices: pa.Array, values: pa.Array) -> Cells:
    return Cells.from_arrays(indices, values, safe=False)
