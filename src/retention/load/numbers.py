"""Reads numbers however they are punctuated, and refuses those with two readings."""

import math
import re
from collections.abc import Iterable

import pyarrow.compute as pc

from retention.load.compact import Cells
from retention.load.contract import Column

_PLAIN = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_CURRENCY = re.compile(r"\s*(US\$|[$€£¥]|USD|EUR)\s*")
_WITH_MARK = {
    mark: re.compile(
        rf"[-+]?([1-9]\d{{0,2}}([{group}\s'\u2019]\d{{3}})+|\d*)([{mark}]\d*)?([eE][-+]?\d+)?"
    )
    for mark, group in {".": ",", ",": "."}.items()
}


def decimal_marks(columns: Iterable[Cells], separator: str | None, stated: str | None) -> set[str]:
    """The marks that a sheet may be using, going by its numbers that have only one reading."""
    if separator and stated:
        return {stated}
    # Stored numbers come with a point, and a locale with a decimal comma separates by `;` or tab.
    marks = {"."} if separator in (None, ",") else set()
    for texts in (cells.dictionary for cells in columns):
        for text in texts.filter(pc.match_substring_regex(texts, "[,.]")).to_pylist():
            if "," in text or "." not in marks:
                readings = _readings(text)
                marks |= set(readings) if len(readings) == 1 else {"."} if "$" in text else set()
    return marks


def number(column: Column, marks: set[str], text: str) -> float | int:
    value = float(text) if marks == {"."} and _PLAIN.fullmatch(text) else _read(column, marks, text)
    if not math.isfinite(value):
        raise ValueError("is not a number. Write it like 1234.5, or leave the cell empty")
    if column.range and not _is_in_range(column, value):
        lowest, highest = column.range
        raise ValueError(f"is outside {lowest} to {highest}. Correct it, or leave the cell empty")
    if column.data_type == "double":
        # Adding zero turns -0 into 0, so that the two are one value.
        return value + 0.0
    if not value.is_integer():
        raise ValueError("is not a whole number. Correct it")
    return int(value)


def _read(column: Column, marks: set[str], text: str) -> float:
    readings = _readings(text)
    values = set(readings.values())
    if len(values) < 2:
        return values.pop() if values else math.nan
    if len(marks) == 1:
        return readings[next(iter(marks))]
    possible = [value for value in values if _is_in_range(column, value)]
    if len(possible) < 2:
        return min(possible or values)
    raise ValueError(
        f"could be {min(values):g} or {max(values):g}. Write numbers like 1234.5 or, for a text "
        "file, give its `decimal_mark` in mapping.yml"
    )


def _readings(text: str) -> dict[str, float]:
    """The value under each decimal mark that fits."""
    text = _CURRENCY.sub("", text).replace("\N{MINUS SIGN}", "-")
    # Accounting formats put a negative amount in brackets, and show zero as "$ -".
    text = "0" if text == "-" else re.sub(r"^\((.+)\)$", r"-\1", text)
    digits = {
        mark: re.sub(rf"[^-+\deE{mark}]", "", text).replace(",", ".")
        for mark, form in _WITH_MARK.items()
        if form.fullmatch(text)
    }
    return {mark: float(plain) for mark, plain in digits.items() if _PLAIN.fullmatch(plain)}


def _is_in_range(column: Column, value: float) -> bool:
    return not column.range or column.range[0] <= value <= column.range[1]
