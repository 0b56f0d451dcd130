"""Lauría's two-stage freshman model.

Of the entering classes, the newest is scored, the one before it tests, and earlier ones train.
"""

import numpy as np
import pandas as pd
import pyarrow as pa

from retention.cache import remembered
from retention.models.classifier import TunedClassifier
from retention.models.fits import (
    OUTCOMES,
    History,
    TooLittleHistory,
    Training,
    fits_for,
    require_both_outcomes,
    stored_fits,
)
from retention.models.tables import typed

_FEWEST_TRAINING_CLASSES = 2
COLUMNS = {
    "student_id": pa.string(),
    "semester_index": pa.int32(),
    "fit_index": pa.int32(),
    "freshman_stage": pa.string(),
    "probability": pa.float64(),
    "fall_error": pa.float64(),
    "is_test_class": pa.bool_(),
}


class TwoStageModel:
    def __init__(self, history: History) -> None:
        rows = history.whole_histories
        fall, spring = _stages(rows[_class_of(rows) < _test_class(history.semester_index)])
        # A sample can hold a student's Spring without their Fall.
        spring = spring[spring["student_id"].isin(fall["student_id"])]
        if (classes := _class_of(fall).nunique()) < _FEWEST_TRAINING_CLASSES:
            raise TooLittleHistory(
                f"it needs {_FEWEST_TRAINING_CLASSES} entering classes before the test class, "
                f"and has {classes}"
            )
        left_fall, left_spring = (
            stage["left_next_semester"].to_numpy(bool) for stage in (fall, spring)
        )
        require_both_outcomes(left_fall.sum(), len(fall), "Fall freshmen")
        require_both_outcomes(left_spring.sum(), len(spring), "Spring freshmen")

        self.fall = TunedClassifier(fall, left_fall, history.features)
        # An in-sample error would be smaller than any new student's.
        fall = _with_error(fall, self.fall.out_of_fold)
        features = history.features | {"fall_error": "number"}
        self.spring = TunedClassifier(_carrying_error(spring, fall), left_spring, features)
        self.training = Training.on(
            pd.concat([fall[["semester_index"]], spring[["semester_index"]]]),
            left_fall.sum() + left_spring.sum(),
            f"Fall: {self.fall.method}; Spring: {self.spring.method}",
        )

    def score(self, rows: pd.DataFrame) -> list[pd.DataFrame]:
        fall, spring = _stages(rows)
        fall = _with_error(fall, self.fall.probabilities(fall))
        spring = _carrying_error(spring, fall)
        return [fall, spring.assign(probability=self.spring.probabilities(spring))]


def score_freshmen(fits: pd.DataFrame, rows: pd.DataFrame) -> pa.Table:
    """`rows` are both stages of some students who take one fit."""
    # A Fall's error is part of its Spring's features.
    unused = [name for name in OUTCOMES if name != "left_next_semester"]
    return remembered(_score, fits_for(rows, fits), rows.drop(columns=unused))


def _score(fits: pd.DataFrame, rows: pd.DataFrame) -> pa.Table:
    model, rows = stored_fits(fits).get("two_stage"), rows.sort_values("student_id")
    return typed(model.score(rows) if model else _stages(rows), COLUMNS)


def _class_of(rows: pd.DataFrame) -> pd.Series:
    return rows["semester_index"] // 2


def _test_class(semester_index: int) -> int:
    """The newest class whose Fall and Spring outcomes are both known."""
    return semester_index // 2 - 1


def _stages(rows: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    return rows[rows["freshman_stage"] == "fall"], rows[rows["freshman_stage"] == "spring"]


def _with_error(fall: pd.DataFrame, probabilities: np.ndarray) -> pd.DataFrame:
    left = fall["left_next_semester"].to_numpy(float, na_value=np.nan)
    return fall.assign(probability=probabilities, fall_error=abs(left - probabilities))


def _carrying_error(spring: pd.DataFrame, fall: pd.DataFrame) -> pd.DataFrame:
    errors = fall.set_index("student_id")["fall_error"]
    return spring.assign(fall_error=errors.reindex(spring["student_id"]).to_numpy())
