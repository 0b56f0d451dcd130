"""Turns features into matrices, learning every level and scale from training rows alone."""

from typing import NamedTuple

import numpy as np
import pandas as pd

OTHER = "(other)"
MISSING = "(missing)"
# A flag, level or number seen in fewer rows than this would be fitted to a handful of students.
_FEWEST_ROWS = 20
_SMALLEST_LEVEL_SHARE = 0.01
_MOST_EXPLAINED_VARIANCE = 0.98


class Column(NamedTuple):
    feature: str
    level: str | None = None
    reference_level: str | None = None


# Each feature's kind, "number" or "category", in order of precedence.
Features = dict[str, str]


class Encoder:
    """Numbers with their gaps, and a flag for each common level of a category but the commonest.

    Features that the training rows lack, or that do not vary there, are left out.
    """

    def __init__(self, training: pd.DataFrame, features: Features) -> None:
        self.columns: list[Column] = []
        self._ranges: dict[str, tuple[float, float]] = {}
        self._levels: dict[str, list[str]] = {}
        for name, kind in features.items():
            if kind == "number":
                self._learn_number(name, _floats(training[name]))
            else:
                self._learn_category(name, training[name])

    def transform(self, rows: pd.DataFrame) -> np.ndarray:
        levels = {name: rows[name].astype("category") for name in self._levels}
        matrix = np.empty((len(rows), len(self.columns)), order="F")
        for index, (name, level, _) in enumerate(self.columns):
            if level is None:
                # A linear model would follow an extreme value, or a slip, to an absurd risk.
                matrix[:, index] = _floats(rows[name]).clip(*self._ranges[name])
            elif level == OTHER:
                matrix[:, index] = levels[name].notna() & ~levels[name].isin(self._levels[name])
            else:
                matrix[:, index] = levels[name].isin([level])
        return matrix

    def _learn_number(self, name: str, values: np.ndarray) -> None:
        given = np.sort(values[~np.isnan(values)])
        if len(given) < _FEWEST_ROWS:
            return
        # Gaps count as variation: a flag is often exported as yes or blank.
        if len(values) - np.unique(given, return_counts=True)[1].max() >= _FEWEST_ROWS:
            extremes = min(_FEWEST_ROWS - 1, len(given) // 200)
            self._ranges[name] = (given[extremes], given[-1 - extremes])
            self.columns.append(Column(name))

    def _learn_category(self, name: str, values: pd.Series) -> None:
        fewest = max(_FEWEST_ROWS, round(_SMALLEST_LEVEL_SHARE * len(values)))
        counts = values.value_counts().sort_index().sort_values(ascending=False, kind="stable")
        if common := list(counts.index[counts >= fewest]):
            self._levels[name] = common
            others = [OTHER] if counts[counts < fewest].sum() >= fewest else []
            self.columns += [Column(name, level, common[0]) for level in common[1:] + others]


class LinearDesign:
    """A full-rank, standardised matrix. A gap takes the median and raises a flag of its own."""

    def __init__(self, training: pd.DataFrame, features: Features) -> None:
        self._encoder = Encoder(training, features)
        encoded = self._encoder.transform(training)
        self._flagged = np.flatnonzero(np.isnan(encoded).sum(axis=0) >= _FEWEST_ROWS)
        columns = self._encoder.columns
        columns = columns + [Column(columns[index].feature, MISSING) for index in self._flagged]
        self._medians = np.nanmedian(encoded, axis=0)
        filled = self._filled(encoded)
        self._kept = _independent_columns(filled)
        self.columns = [columns[index] for index in self._kept]
        self._means = filled[:, self._kept].mean(axis=0)
        self.scales = filled[:, self._kept].std(axis=0)

    @property
    def penalty(self) -> int:
        """The ridge penalty that expects log risk to vary by about 1, however many columns."""
        return len(self.columns)

    def transform(self, rows: pd.DataFrame) -> np.ndarray:
        filled = self._filled(self._encoder.transform(rows))
        return np.asarray((filled[:, self._kept] - self._means) / self.scales)

    def _filled(self, encoded: np.ndarray) -> np.ndarray:
        gaps = np.isnan(encoded)
        return np.column_stack([np.where(gaps, self._medians, encoded), gaps[:, self._flagged]])


def _floats(values: pd.Series) -> np.ndarray:
    return values.to_numpy(float, na_value=np.nan)


def _independent_columns(matrix: np.ndarray) -> list[int]:
    """The columns that earlier ones do not all but determine. Cox's fit fails on the others."""
    if not matrix.shape[1]:
        return []
    unexplained = np.atleast_2d(np.cov(matrix, rowvar=False))
    variances = unexplained.diagonal().copy()
    kept = []
    for index, variance in enumerate(variances):
        if unexplained[index, index] > max((1 - _MOST_EXPLAINED_VARIANCE) * variance, 1e-12):
            kept.append(index)
            unexplained -= (
                np.outer(unexplained[index], unexplained[index]) / unexplained[index, index]
            )
    return kept
