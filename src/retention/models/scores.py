"""Scores each replayed semester with the fits of its academic year's Fall."""

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import logit

from retention.cache import remembered
from retention.models.fits import OUTCOMES, fits_for, stored_fits
from retention.models.tables import typed

HORIZON = 8
# The chance of a dropout within 1, 2, ... calendar semesters.
DROPOUT_BY = [f"dropout_by_{ahead}" for ahead in range(1, HORIZON + 1)]
KEY = ["student_id", "semester_index"]
COLUMNS = {
    "student_id": pa.string(),
    "semester_index": pa.int32(),
    "model": pa.string(),
    **dict.fromkeys(["leaving", *DROPOUT_BY, "graduating", "undecided"], pa.float64()),
}
# Aalen's hazards reach 0 and 1, whose log odds are infinite.
_SMALLEST_RISK = 0.001


def log_odds(risks: np.ndarray) -> np.ndarray:
    return np.asarray(logit(risks.clip(_SMALLEST_RISK, 1 - _SMALLEST_RISK)))


def score_students(fits: pd.DataFrame, rows: pd.DataFrame) -> pa.Table:
    """`rows` are of one semester."""
    return remembered(_score, fits_for(rows, fits), rows.drop(columns=OUTCOMES))


def _score(fits: pd.DataFrame, rows: pd.DataFrame) -> pa.Table:
    rows = rows.sort_values("student_id")
    scores = (
        # The survival family has two models, and every other is named after its fit.
        rows[KEY].join(risks).assign(model=name if family == "survival" else family)
        for family, model in stored_fits(fits).items()
        for name, risks in model.score(rows).items()
    )
    return typed(scores, COLUMNS)
