"""Turns features into matrices, learning every level and scale from training rows alone."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

OTHER = "(other)"
MISSING = "(missing)"
# A flag, level or number seen in fewer rows than this would be fitted to a handful of students.
_FEWEST_ROWS = 20
_SMALLEST_LEVEL_SHARE = 0.01
_MOST_EXPLAINED_VARIANCE = 0.98
_LARGEST_FLOAT32 = np.finfo(np.float32).max


class Column(NamedTuple):
    feature: str
    level: str | None = None
    reference_level: str | None = None


# Each feature's kind, "number" or "category", in order of precedence.
Features = dict[str, str]


def kinds_of(rows: pd.DataFrame) -> Features:
    return {name: "number" if is_numeric_dtype(rows[name]) else "category" for name in rows.columns}


class Encoder:
    """Numbers with their gaps, and a flag for each common level of a category but the commonest.

    Features that the training rows lack, or that do not vary there, are left out. A level that is
    missing or new is unknown: its flags take their training means.
    """

    def __init__(self, training: pd.DataFrame, features: Features) -> None:
        self.columns: list[Column] = []
        self._ranges: dict[str, tuple[float, float]] = {}
        self._levels: dict[str, _Levels] = {}
        for name, kind in features.items():
            if kind == "number":
                self._learn_number(name, floats(training[name]))
            else:
                self._learn_category(name, training[name])

    def transform(self, rows: pd.DataFrame) -> np.ndarray:
        blocks = [np.empty((0, len(rows)))]
        for name in dict.fromkeys(column.feature for column in self.columns):
            if name in self._levels:
                blocks.append(self._levels[name].flags(rows[name]).T[1:])
            else:
                # A linear model would follow an extreme value, or a slip, to an absurd risk.
                blocks.append(floats(rows[name]).clip(*self._ranges[name]))
        # Columns that lie together in memory are far quicker to fill and to pick.
        return np.vstack(blocks).T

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
        levels = self._levels[name] = _Levels(values)
        self.columns += [Column(name, level, levels.names[0]) for level in levels.names[1:]]


class _Levels:
    """A category's common levels, commonest first, then its rare ones pooled."""

    def __init__(self, values: pd.Series) -> None:
        fewest = max(_FEWEST_ROWS, round(_SMALLEST_LEVEL_SHARE * len(values)))
        counts = values.astype(object).value_counts().sort_index()
        counts = counts.sort_values(ascending=False, kind="stable")
        common, rare = counts[counts >= fewest], counts[counts < fewest]
        if len(common) and rare.sum() >= fewest:
            common = pd.concat([common, pd.Series({OTHER: rare.sum()})])
        else:
            counts = common
        self.names = list(common.index)
        self._seen = counts.index
        flags = np.eye(len(common))[np.arange(len(counts)).clip(max=len(common) - 1)]
        self._flags = np.vstack([flags, common.to_numpy(float) / max(common.sum(), 1)])

    def flags(self, values: pd.Series) -> np.ndarray:
        # An unseen value has index -1, which is the row of means.
        return np.asarray(self._flags[self._seen.get_indexer(pd.Index(values))])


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
        self._means = filled.mean(axis=0)[self._kept]
        self.scales = filled.std(axis=0)[self._kept]

    @property
    def penalty(self) -> int:
        """The ridge penalty that expects log risk to vary by about 1, however many columns."""
        return len(self.columns)

    def transform(self, rows: pd.DataFrame) -> np.ndarray:
        filled = self._filled(self._encoder.transform(rows))
        return np.asarray((filled[:, self._kept] - self._means) / self.scales)

    def by_feature(self, terms: np.ndarray) -> pd.DataFrame:
        """Adds up a regression's terms, a column for each of `columns`, within each feature."""
        features = [column.feature for column in self.columns]
        return pd.DataFrame(terms.T, features).groupby(level=0).sum().T

    def _filled(self, encoded: np.ndarray) -> np.ndarray:
        gaps = np.isnan(encoded)
        return np.vstack([np.where(gaps, self._medians, encoded).T, gaps.T[self._flagged]]).T


class TreeDesign:
    """A column per feature. A category becomes its level's rate of leaving in training."""

    def __init__(self, training: pd.DataFrame, features: Features, left: np.ndarray) -> None:
        self.features = [*dict.fromkeys(c.feature for c in Encoder(training, features).columns)]
        self._rates: dict[str, tuple[_Levels, np.ndarray]] = {}
        self._fills: dict[str, float] = {}
        for name in self.features:
            if features[name] == "category":
                levels = _Levels(training[name])
                flags = levels.flags(training[name])
                self._rates[name] = (levels, left @ flags / flags.sum(axis=0))
            elif np.isnan(values := floats(training[name])).sum() < _FEWEST_ROWS:
                # Trees that have met no gap would send one down an arbitrary branch.
                self._fills[name] = float(np.nanmedian(values))

    def transform(self, rows: pd.DataFrame) -> np.ndarray:
        matrix = np.empty((len(rows), len(self.features)), np.float32, order="F")
        for index, name in enumerate(self.features):
            if name in self._rates:
                levels, rates = self._rates[name]
                matrix[:, index] = levels.flags(rows[name]) @ rates
            else:
                values = floats(rows[name]).clip(-_LARGEST_FLOAT32, _LARGEST_FLOAT32)
                matrix[:, index] = np.where(np.isnan(values), self._fills.get(name, np.nan), values)
        return matrix


def floats(values: pd.Series) -> np.ndarray:
    """Infinity, as from a division by zero, counts as missing."""
    numbers = values.to_numpy(float, na_value=np.nan)
    return np.where(np.isinf(numbers), np.nan, numbers)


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
