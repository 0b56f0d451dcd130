"""Scores each replayed semester with the fits of its academic year's Fall."""

from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import logit

from retention.models.fits import stored_fits
from retention.models.tables import typed

HORIZON = 8
# The chance of a dropout within 1, 2, ... calendar semesters.
DROPOUT_BY = [f"dropout_by_{ahead}" for ahead in range(1, HORIZON + 1)]
KEY = ["student_id", "semester_index"]
COLUMNS = {
    "student_id": pa.string(),
    "semester_index": pa.int32(),
    "model": pa.string(),
    **dict.fromkeys(["leaving", *DROPOUT_BY, "graduating"], pa.float64()),
}
# Aalen's hazards reach 0 and 1, whose log odds are infinite.
_SMALLEST_RISK = 0.001


def log_odds(risks: np.ndarray) -> np.ndarray:
    return np.asarray(logit(risks.clip(_SMALLEST_RISK, 1 - _SMALLEST_RISK)))


def score_semesters(
    families: Iterable[pd.DataFrame], inputs: pd.DataFrame, replay: pd.DataFrame
) -> pa.Table:
    return typed((frame for fits in families for frame in _scores(fits, inputs, replay)), COLUMNS)


def _scores(
    fits: pd.DataFrame, inputs: pd.DataFrame, replay: pd.DataFrame
) -> Iterator[pd.DataFrame]:
    models = stored_fits(fits)
    for semester, fall in replay[["semester_index", "fit_index"]].to_numpy():
        rows = inputs[inputs["semester_index"] == semester].sort_values("student_id")
        if fall in models and len(rows):
            for name, risks in models[fall].score(rows).items():
                yield rows[KEY].join(risks).assign(model=name)
