"""A feature's value in words, by the templates of the feature_labels seed."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from string import Formatter
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from retention.cache import row_hashes

_TEMPLATES = ["sentence", "sentence_if_zero", "sentence_if_negative", "sentence_if_missing"]
_PLURAL_AFTER_ONE = re.compile(
    r"(?<![\d.,])(1 (?:more |fewer |transfer )?(?:credit|semester|mile))s"
)


class Wording:
    """A template names columns in braces. In a sentence, a number loses its sign."""

    def __init__(self, feature: str, labels: pd.DataFrame) -> None:
        self._feature, self._label = feature, labels["label"][feature]
        templates = {name: labels[name][feature] for name in _TEMPLATES}
        self._templates = {name: text for name, text in templates.items() if pd.notna(text)}

    def fault(self, inputs: pd.DataFrame) -> str | None:
        """What is wrong with a template, found before any student needs it."""
        for name, template in self._templates.items():
            try:
                numbers = {field: is_numeric_dtype(inputs[field]) for field in _fields(template)}
                template.format_map({field: 1 if numbers[field] else "" for field in numbers})
            except KeyError as error:
                return f"{name} names {error}, which is not a feature"
            except (ValueError, IndexError) as error:
                return f"{name} cannot be read: {error}"
        return None

    def sentences(self, students: pd.DataFrame) -> np.ndarray:
        columns = list({self._feature}.union(*map(_fields, self._templates.values())))
        return for_each_kind(students[columns], self._sentence)

    def _sentence(self, student: Mapping[Any, Any]) -> str:
        value, name = student[self._feature], "sentence"
        if _is_missing(value):
            name = "sentence_if_missing"
        elif not isinstance(value, str) and value <= 0:
            name = "sentence_if_negative" if value < 0 else "sentence_if_zero"
        template = self._templates.get(name, "")
        fields = {field: student[field] for field in _fields(template)}
        if not template or any(map(_is_missing, fields.values())):
            return f"{self._label}: {in_words(value) or 'not on record'}"
        unsigned = {
            field: given if isinstance(given, str) else abs(given)
            for field, given in fields.items()
        }
        return _PLURAL_AFTER_ONE.sub(r"\1", template.format_map(unsigned))


def for_each_kind(rows: pd.DataFrame, word: Callable[[Any], str | None]) -> np.ndarray:
    """Words each row as a mapping. Many students have the same values, which are worded once."""
    _, firsts, kinds = np.unique(row_hashes(rows), return_index=True, return_inverse=True)
    return np.array([word(row) for row in rows.iloc[firsts].to_dict("records")], object)[kinds]


@cache
def _fields(template: str) -> list[str]:
    return [field for _, field, _, _ in Formatter().parse(template) if field is not None]


def in_words(value: Any) -> str | None:
    if _is_missing(value):
        return None
    if isinstance(value, bool | np.bool_):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    return np.format_float_positional(value, 4, trim="-", fractional=abs(value) >= 1)


def _is_missing(value: Any) -> bool:
    return bool(pd.isna(value)) or value in (np.inf, -np.inf)
