"""Reads one cell. A `ValueError` says what is wrong with the text and how to mend it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from retention.load.contract import Column, plain
from retention.load.numbers import number

Parser = Callable[[str], object]


@dataclass(frozen=True)
class Vocabulary:
    spellings: Mapping[str, Mapping[str, str]]
    term_name: Callable[[str], str]

    def parser(self, decimal_marks: set[str], column: Column) -> Parser | None:
        """The function that reads a column's cells, or None when they are plain text."""
        if column.format == "term":
            return self.term_name
        if column.format == "cip":
            return cip_code
        if column.codes:
            return partial(code, self.spellings[column.codes])
        if column.data_type == "boolean":
            return lambda text: code(self.spellings["flag"], re.sub(r"[.,]0+$", "", text)) == "true"
        if column.is_number:
            return partial(number, column, decimal_marks)
        return None


def code(spellings: Mapping[str, str], text: str) -> str:
    if plain(text) not in spellings:
        raise ValueError(
            f"is not one of {', '.join(dict.fromkeys(spellings.values()))}. Change it, or say "
            "what it means under `codes` in mapping.yml"
        )
    return spellings[plain(text)]


def cip_code(text: str) -> str:
    """`11.0701`, also from `110701` and from forms that lost a zero by being read as numbers."""
    if match := re.fullmatch(r"(\d{1,2})[.,](\d{1,4})0*", text):
        return f"{match[1]:0>2}.{match[2]:0<4}"
    if match := re.fullmatch(r"(\d{1,6})([.,]0+)?", text):
        digits = "0" * (len(match[1]) % 2) + match[1]
        return f"{digits[:2]}.{digits[2:]:0<4}"
    raise ValueError("is not a CIP code. Write it like 11.0701, or leave the cell empty")
