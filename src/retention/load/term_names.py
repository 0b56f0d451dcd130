"""Reads a term from its spelling or its local code."""

import re
from collections import Counter
from collections.abc import Mapping

from retention.terms import Term

_SEASON_THEN_YEAR = re.compile(r"(?P<season>[a-z]+)[\W_]*(?P<year>(19|20)?\d\d)")
_YEAR_THEN_SEASON = re.compile(r"(?P<year>(19|20)?\d\d)[\W_]*(?P<season>[a-z]+)")
_FILLER = re.compile(r"[\W_]+(semester|term|session|quarter|of)\b")
_FIRST_TWO_DIGIT_YEAR = 1970
CODE_MEANING = re.compile(
    r"(?i)(?P<season>fall|winter|spring|summer) +(?:(?P<year>\d{4})|YYYY *(?P<shift>[-+] *1)?)"
)


class TermNames:
    """Gives every spelling of a term one name, and remembers the terms that it has named."""

    def __init__(self, seasons: Mapping[str, str], local_codes: Mapping[str, Term]) -> None:
        self._seasons = seasons
        self.local_codes = {code.upper(): term for code, term in local_codes.items()}
        self._codes_per_term = Counter(self.local_codes.values())
        self.named: dict[str, Term] = {}

    def term(self, text: str) -> Term:
        if term := self.local_codes.get(_code(text)):
            return term
        words = _FILLER.sub("", text.lower())
        match = _SEASON_THEN_YEAR.fullmatch(words) or _YEAR_THEN_SEASON.fullmatch(words)
        if not match or match["season"] not in self._seasons:
            raise ValueError(
                "is not a known term. Write it like Fall 2019, or say what the code means under "
                "`terms` in mapping.yml or in terms.csv"
            )
        year = int(match["year"])
        if year < 100:
            year = _FIRST_TWO_DIGIT_YEAR + (year - _FIRST_TWO_DIGIT_YEAR) % 100
        return Term(self._seasons[match["season"]], year)

    def name(self, text: str) -> str:
        term = self.term(text)
        # A summer may hold several sessions, and a student may register in each.
        is_one_of_several = _code(text) in self.local_codes and self._codes_per_term[term] > 1
        name = (
            f"{term} ({_code(text)})" if is_one_of_several and not term.is_semester else str(term)
        )
        self.named[name] = term
        return name


def coded_terms(meanings: Mapping[str, str]) -> dict[str, Term]:
    """Spells out rules such as `YYYY10: Fall YYYY-1`. A code given in full overrides them."""
    terms = {}
    for code in sorted(meanings, key=lambda code: "YY" not in code):
        meaning = CODE_MEANING.fullmatch(meanings[code])
        assert meaning, "The mapping is checked when it is read."
        shift = int((meaning["shift"] or "0").replace(" ", ""))
        for year in range(_FIRST_TWO_DIGIT_YEAR, _FIRST_TWO_DIGIT_YEAR + 100):
            spelt = code.replace("YYYY", str(year)).replace("YY", str(year)[2:])
            terms[spelt] = Term(meaning["season"].title(), int(meaning["year"] or year + shift))
    return terms


def _code(text: str) -> str:
    return text.upper().removesuffix(".0")
