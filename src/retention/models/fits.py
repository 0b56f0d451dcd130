"""A model's fit, or the reason that there is none, as a row that dbt can store."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
import pandas as pd
import pyarrow as pa

from retention.models.design import Features
from retention.models.tables import typed
from retention.models.workers import side_by_side

FEWEST_LEAVERS = 30
_HALF_LIFE_IN_SEMESTERS = 12
# Fewer rows are fitted before workers could start, and with more each worker's copy is too large.
_ROWS_WORTH_WORKERS = range(5_000, 500_000)
_COLUMNS = {
    "model": pa.string(),
    "semester_index": pa.int32(),
    "reason": pa.string(),
    "method": pa.string(),
    "first_training_index": pa.int32(),
    "last_training_index": pa.int32(),
    "training_rows": pa.int32(),
    "training_leavers": pa.int32(),
    "pickled": pa.binary(),
}


class TooLittleHistory(Exception):
    """The records cannot support a model. The message says what they lack."""

    @property
    def reason(self) -> str:
        return f"Too little history: {self}."


@dataclass(frozen=True)
class History:
    """The rows of `model_inputs` that a model may learn from at one semester."""

    rows: pd.DataFrame
    features: Features
    semester_index: int

    @property
    def whole_histories(self) -> pd.DataFrame:
        """Leaves out students whose semester number and totals miss their earlier study."""
        return self.rows[~self.rows["started_before_records"]]

    @property
    def features_but_major(self) -> Features:
        """Earlier classes' outcomes by major predict better than a term for each major does."""
        return {name: kind for name, kind in self.features.items() if name != "major"}


class Training(NamedTuple):
    method: str
    first_training_index: int
    last_training_index: int
    training_rows: int
    training_leavers: int

    @classmethod
    def on(cls, rows: pd.DataFrame, leavers: int, method: str) -> "Training":
        semesters = rows["semester_index"]
        return cls(method, semesters.min(), semesters.max(), len(rows), leavers)


class Model(Protocol):
    training: Training


def history_at(inputs: pd.DataFrame, features: Features, fall: int, years: int) -> History:
    """The rows before a Fall, with their follow-up cut back to what its census knew."""
    is_earlier = inputs["semester_index"].between(fall - 2 * years, fall - 1)
    return History(followed_until(inputs[is_earlier], fall), features, fall)


def followed_until(rows: pd.DataFrame, semester_index: int) -> pd.DataFrame:
    """`semesters_followed` counts the semesters, from a row's own, whose dropouts are known."""
    followed = semester_index - rows["semester_index"] - 1
    known = {
        name: rows[name].astype(float).where(lambda semesters: semesters <= followed)
        for name in ("semesters_to_dropout", "semesters_to_degree")
    }
    rows = rows.drop(columns=["dropped_out", "dropped_out_within_two_years"])
    return rows.assign(semesters_followed=followed, **known)


def recency_weights(semesters: np.ndarray) -> np.ndarray:
    """Colleges change, so later semesters count for more."""
    weights = 0.5 ** ((semesters.max() - semesters) / _HALF_LIFE_IN_SEMESTERS)
    return np.asarray(weights / weights.mean())


def feature_kinds(model_features: pd.DataFrame) -> Features:
    listed = model_features.sort_values("position")
    return dict(zip(listed["feature"], listed["kind"], strict=True))


def fit_each_fall(
    name: str,
    fit: Callable[[History], Model],
    inputs: pd.DataFrame,
    model_features: pd.DataFrame,
    replay: pd.DataFrame,
) -> pa.Table:
    features = feature_kinds(model_features)
    inputs = inputs.sort_values(["semester_index", "student_id"], ignore_index=True)
    falls = replay[["fit_index", "training_years"]].drop_duplicates().sort_values("fit_index")
    jobs = ((fit, history_at(inputs, features, fall, years)) for fall, years in falls.to_numpy())
    fits = side_by_side(_attempt, jobs, len(falls), len(inputs) in _ROWS_WORTH_WORKERS)
    table = pd.DataFrame(fits).assign(model=name, semester_index=falls["fit_index"].to_numpy())
    return typed([table], _COLUMNS)


def _attempt(fit: Callable[[History], Model], history: History) -> dict[str, Any]:
    try:
        model = fit(history)
    except TooLittleHistory as lack:
        return {"reason": lack.reason}
    return {**model.training._asdict(), "pickled": pickle.dumps(model)}


def stored_fits(fits: pd.DataFrame) -> dict[int, Any]:
    """The models that `fit_each_fall` could make, by Fall."""
    made = fits[fits["reason"].isna()]
    return dict(zip(made["semester_index"], map(pickle.loads, made["pickled"]), strict=True))


def require_both_outcomes(leavers: int, rows: int, who: str) -> None:
    if min(leavers, rows - leavers) < FEWEST_LEAVERS:
        raise TooLittleHistory(
            f"it needs {FEWEST_LEAVERS} {who} who left and as many who stayed, "
            f"and has {leavers:,} and {rows - leavers:,}"
        )
