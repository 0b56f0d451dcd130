"""What a model learns from at one Fall, and what it says of its training."""

import pickle
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
import pandas as pd

from retention.models.design import Features

FEWEST_LEAVERS = 30
_HALF_LIFE_IN_SEMESTERS = 12
# The columns of `model_inputs` that were not known in the row's own semester.
OUTCOMES = ["left_next_semester", "dropped_out", "dropped_out_within_two_years"]
OUTCOMES += ["semesters_to_dropout", "semesters_to_degree"]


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
    rows = followed_until(inputs[is_earlier], fall)
    # Most colleges record only some features, and the rest would be copied for every model.
    empty = [name for name in features if len(rows) and rows[name].isna().all()]
    recorded = {name: kind for name, kind in features.items() if name not in empty}
    return History(rows.drop(columns=empty), recorded, fall)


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


def fits_for(rows: pd.DataFrame, fits: pd.DataFrame) -> pd.DataFrame:
    """The rows of `fitted_models` that score a batch, whose students share a `fit_index`."""
    return fits[fits["semester_index"] == int(rows["fit_index"].iloc[0])]


def stored_fits(fits: pd.DataFrame) -> dict[str, Any]:
    """The newest Fall's models in these rows of `fitted_models`, by name, if they could be made."""
    is_newest = fits["semester_index"] == fits["semester_index"].max()
    made = fits[is_newest & fits["reason"].isna()].sort_values("model")
    return dict(zip(made["model"], map(pickle.loads, made["pickled"]), strict=True))


def require_both_outcomes(leavers: int, rows: int, who: str) -> None:
    if min(leavers, rows - leavers) < FEWEST_LEAVERS:
        raise TooLittleHistory(
            f"it needs {FEWEST_LEAVERS} {who} who left and as many who stayed, "
            f"and has {leavers:,} and {rows - leavers:,}"
        )
