"""A column as trimmed text."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from retention.load.compact import Cells, encoded, rewritten, where

_BLANKS = pa.array(["", "NULL", "\\N", "#N/A"])
_PADDING = " \t\r\n\0\ufeff\N{ZERO WIDTH SPACE}"
_LARGEST_EXACT_FLOAT = 2.0**53


def cells_of(column: pa.ChunkedArray | pa.Array) -> Cells:
    if pa.types.is_null(column.type):
        column = column.cast(pa.string())
    return rewritten(encoded(column), _text)


def equal_to(cells: Cells, text: str) -> NDArray[np.bool_]:
    return where(cells, lambda texts: pc.equal(texts, text))


def matching(cells: Cells, pattern: str) -> NDArray[np.bool_]:
    return where(cells, lambda texts: pc.match_substring_regex(texts, pattern))


def first_given(first: Cells, *others: Cells) -> Cells:
    if not others:
        return first
    return encoded(pc.coalesce(*(cells.dictionary_decode() for cells in (first, *others))))


def _text(values: pa.Array) -> pa.Array:
    if pa.types.is_floating(values.type):
        return _float_text(values)
    text = values.cast(pa.string())
    if pa.types.is_decimal(values.type):
        return pc.replace_substring_regex(text, r"\.0+$", "")
    if pc.string_is_ascii(text).false_count:
        text = pc.replace_substring(pc.utf8_normalize(text, "NFC"), "\N{NO-BREAK SPACE}", " ")
    text = pc.utf8_trim_whitespace(pc.utf8_trim(text, _PADDING))
    # Exports write ="007" so that a spreadsheet keeps the zeros.
    if pc.starts_with(text, '="').true_count:
        text = pc.replace_substring_regex(text, '^="([^"]*)"$', r"\1")
    return pc.if_else(pc.is_in(text, _BLANKS), None, text)


def _float_text(values: pa.Array) -> pa.Array:
    """A whole number is written in full, because it may be an identifier."""
    is_whole = pc.and_(
        pc.equal(pc.floor(values), values), pc.less(pc.abs(values), _LARGEST_EXACT_FLOAT)
    )
    whole = pc.if_else(is_whole, values, None).cast(pa.int64()).cast(pa.string())
    return pc.if_else(pc.is_nan(values), None, pc.coalesce(whole, values.cast(pa.string())))
