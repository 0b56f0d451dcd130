"""A model's fit, or the reason that there is none, as a row that dbt can store."""

import pickle
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import pandas as pd
import pyarrow as pa

from retention.models.design import Features
from retention.models.tables import typed

FEWEST_LEAVERS = 30
_COLUMNS = {
    "model": pa.string(),
    "purpose": pa.string(),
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


@dataclass(frozen=True)
class History:
    """The rows of `model_inputs` that a model may learn from at one semester."""

    rows: pd.DataFrame
    features: Features
    semester_index: int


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


class Fit(NamedTuple):
    semester_index: int
    model: Any


def history_at(
    inputs: pd.DataFrame, features: Features, now: int, semesters_ago: int, years: int
) -> History:
    """Earlier rows, with their follow-up cut back to what was known `semesters_ago`."""
    then = now - semesters_ago
    first_fall = 2 * (then // 2 - years)
    is_earlier = inputs["semester_index"].between(first_fall, then - 1)
    # Without a cohort, a student's semester number and totals leave out earlier study.
    rows = inputs[is_earlier & inputs["has_cohort"]].sort_values(["semester_index", "student_id"])
    followed = rows["semesters_followed"] - semesters_ago
    to_dropout = rows["semesters_to_dropout"].astype(float)
    rows = rows.drop(columns=["dropped_out", "dropped_out_within_two_years"]).assign(
        semesters_followed=followed, semesters_to_dropout=to_dropout.where(to_dropout <= followed)
    )
    return History(rows.reset_index(drop=True), features, then)


def fit_models(
    name: str,
    fit: Callable[[History], Model],
    tests: list[int],
    inputs: pd.DataFrame,
    model_features: pd.DataFrame,
    as_of: pd.DataFrame,
) -> pa.Table:
    """One fit to score with, and one to test: from the first of `tests` semesters ago that can."""
    listed = model_features.sort_values("position")
    features = dict(zip(listed["feature"], listed["kind"], strict=True))
    fits = []
    for now, years in zip(as_of["semester_index"], as_of["training_years"], strict=True):
        for purpose, choices in (("scoring", [0]), ("testing", tests)):
            if choices:
                histories = (history_at(inputs, features, now, ago, years) for ago in choices)
                fits.append({"model": name, "purpose": purpose, **_first_fit(fit, histories)})
    return typed([pd.DataFrame(fits)], _COLUMNS)


def _first_fit(fit: Callable[[History], Model], histories: Iterable[History]) -> Mapping[str, Any]:
    failure = {}
    for history in histories:
        moment = {"semester_index": history.semester_index}
        try:
            model = fit(history)
        except TooLittleHistory as lack:
            failure = {**moment, "reason": f"Too little history: {lack}."}
        else:
            return {**moment, **model.training._asdict(), "pickled": pickle.dumps(model)}
    return failure


def stored_fits(fits: pd.DataFrame) -> list[Fit]:
    """The fits in a table from `fit_models`. One that could not be made has no model."""
    return [
        Fit(semester_index, pickle.loads(pickled) if pd.isna(reason) else None)
        for semester_index, reason, pickled in fits[
            ["semester_index", "reason", "pickled"]
        ].to_numpy()
    ]


def require_both_outcomes(leavers: int, rows: int, who: str) -> None:
    if min(leavers, rows - leavers) < FEWEST_LEAVERS:
        raise TooLittleHistory(
            f"it needs {FEWEST_LEAVERS} {who} who left and as many who stayed, "
            f"and has {leavers:,} and {rows - leavers:,}"
        )
