"""Reads one cell. A `ValueError` says what is wrong with the text and how to mend it."""

import math
import re
from collections.abc import Callable, Mapping
from functools import partial

from retention.load.contract import Column, plain
from retention.terms import Term

_SEASON_THEN_YEAR = re.compile(r"(?P<season>[a-z]+)[\W_]*(?P<year>(19|20)?\d\d)")
_YEAR_THEN_SEASON = re.compile(r"(?P<year>(19|20)?\d\d)[\W_]*(?P<season>[a-z]+)")
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_FIRST_TWO_DIGIT_YEAR = 1970


class TermNames:
    """Gives every spelling of a term one name, and remembers the terms that it has named."""

    def __init__(self, seasons: Mapping[str, str], local_codes: Mapping[str, Term]) -> None:
        self._seasons = seasons
        self._local_codes = local_codes
        self.named: dict[str, Term] = {}

    def term(self, text: str) -> Term:
        if text in self._local_codes:
            return self._local_codes[text]
        match = _SEASON_THEN_YEAR.fullmatch(text.lower()) or _YEAR_THEN_SEASON.fullmatch(
            text.lower()
        )
        if not match or match["season"] not in self._seasons:
            raise ValueError(
                "is not a known term. Write it like Fall 2019, or list it in terms.csv "
                "with the columns term, season and year"
            )
        year = int(match["year"])
        if year < 100:
            year = _FIRST_TWO_DIGIT_YEAR + (year - _FIRST_TWO_DIGIT_YEAR) % 100
        return Term(self._seasons[match["season"]], year)

    def name(self, text: str) -> str:
        term = self.term(text)
        # A summer may hold several sessions, and a student may register in each.
        is_local_session = text in self._local_codes and not term.is_semester
        name = f"{term} ({text})" if is_local_session else str(term)
        self.named[name] = term
        return name


def parser(
    column: Column, spellings: Mapping[str, Mapping[str, str]], terms: TermNames
) -> Callable[[str], object] | None:
    """The function that reads a column's cells, or None when they are plain text."""
    if column.format == "term":
        return terms.name
    if column.format == "cip":
        return cip_code
    if column.codes:
        return partial(code, spellings[column.codes], column.codes)
    if column.data_type == "boolean":
        return lambda text: code(spellings["flag"], "flag", text.removesuffix(".0")) == "true"
    if column.data_type in ("double", "integer"):
        return partial(number, column)
    return None


def code(spellings: Mapping[str, str], code_list: str, text: str) -> str:
    if plain(text) not in spellings:
        raise ValueError(
            f"is not one of {', '.join(dict.fromkeys(spellings.values()))}. Change it, or add "
            f"its spelling to the {code_list} rows of seeds/code_spellings.csv"
        )
    return spellings[plain(text)]


def number(column: Column, text: str) -> float | int:
    if not _NUMBER.fullmatch(text) or not math.isfinite(value := float(text)):
        raise ValueError("is not a number. Write it like 1234.5, or leave the cell empty")
    if column.range and not column.range[0] <= value <= column.range[1]:
        lowest, highest = column.range
        raise ValueError(f"is outside {lowest} to {highest}. Correct it, or leave the cell empty")
    if column.data_type == "double":
        return value
    if not value.is_integer():
        raise ValueError("is not a whole number. Correct it")
    return int(value)


def cip_code(text: str) -> str:
    """`11.0701`, also from `110701` and from forms that lost a zero by being read as numbers."""
    if match := re.fullmatch(r"(\d{1,2})\.(\d{1,4})", text):
        return f"{match[1]:0>2}.{match[2]:0<4}"
    if match := re.fullmatch(r"(\d{1,6})(\.0)?", text):
        digits = "0" * (len(match[1]) % 2) + match[1]
        return f"{digits[:2]}.{digits[2:]:0<4}"
    raise ValueError("is not a CIP code. Write it like 11.0701, or leave the cell empty")
