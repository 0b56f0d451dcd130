"""A feature's value in words, by the templates of the feature_labels seed."""

from collections.abc import Mapping
from string import Formatter
from typing import Any

import numpy as np
import pandas as pd

_TEMPLATES = ["sentence", "sentence_if_zero", "sentence_if_negative"]


class Wording:
    """A template names columns in braces. In a sentence, a number loses its sign."""

    def __init__(self, feature: str, labels: pd.DataFrame) -> None:
        self._feature, self._label = feature, labels["label"][feature]
        templates = {name: labels[name][feature] for name in _TEMPLATES}
        self._templates = {name: text for name, text in templates.items() if pd.notna(text)}
        self._fields = {
            name: [field for _, field, _, _ in Formatter().parse(template) if field]
            for name, template in self._templates.items()
        }

    def sentences(self, students: pd.DataFrame) -> np.ndarray:
        columns = list({self._feature}.union(*self._fields.values()))
        records = students.reindex(columns=columns).to_dict("records")
        return np.array([self._sentence(record) for record in records], object)

    def _sentence(self, student: Mapping[Any, Any]) -> str:
        value = student[self._feature]
        if _is_missing(value):
            return f"{self._label}: not on record"
        name = "sentence"
        if not isinstance(value, str) and value <= 0:
            name = "sentence_if_negative" if value < 0 else "sentence_if_zero"
        fields = {field: student[field] for field in self._fields.get(name, [])}
        if name not in self._templates or any(map(_is_missing, fields.values())):
            return f"{self._label}: {in_words(value)}"
        unsigned = {
            field: given if isinstance(given, str) else abs(given)
            for field, given in fields.items()
        }
        return str(self._templates[name].format_map(unsigned))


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
