"""Logistic regression of each outcome at each landmark: a baseline, and a part of the blend."""

import numpy as np
import pandas as pd
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from retention.models.design import LinearDesign
from retention.models.fits import FEWEST_LEAVERS, History, Training, recency_weights
from retention.models.landmarks import Landmarks, at_risk_of_dropout

# The semesters of follow-up that each dropout score needs.
_DROPOUT_SCORES = {"dropout_by_1": 1, "dropout_by_4": 4}
# Most features overlap with others, so fewer of them matter than `LinearDesign.penalty` assumes.
_PENALTY_FACTOR = 4


class _Regression:
    def __init__(
        self, matrix: np.ndarray, left: np.ndarray, semesters: np.ndarray, penalty: float
    ) -> None:
        self.slopes, self.intercept = np.zeros(0), logit(left.mean())
        if matrix.shape[1]:
            fitted = LogisticRegression(C=1 / penalty, solver="newton-cholesky", tol=1e-3)
            fitted.fit(matrix, left, recency_weights(semesters))
            self.slopes, self.intercept = fitted.coef_[0], fitted.intercept_[0]


class LogisticModel:
    def __init__(self, history: History) -> None:
        rows = history.whole_histories
        left = rows["left_next_semester"].to_numpy(bool)
        spells = at_risk_of_dropout(rows)
        self._landmarks = Landmarks(spells, (spells["semesters_to_dropout"] == 1).to_numpy())
        self._designs, self._regressions = {}, {}
        for landmark, mask in self._landmarks.split(rows):
            stage = rows[mask]
            self._designs[landmark] = design = LinearDesign(stage, history.features_but_major)
            self._regressions[landmark] = _regress(stage, design)
        self.training = Training.on(rows, left.sum(), f"logistic regression {self._landmarks}")

    def score(self, rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
        risks = pd.DataFrame(np.nan, rows.index, ["leaving", *_DROPOUT_SCORES])
        for landmark, mask in self._landmarks.split(rows):
            matrix = self._designs[landmark].transform(rows[mask])
            for name, fitted in self._regressions[landmark].items():
                risks.loc[mask, name] = expit(matrix @ fitted.slopes + fitted.intercept)
        return {"logistic": risks}

    def contributions(self, rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
        parts = [pd.DataFrame()]
        for landmark, mask in self._landmarks.split(rows):
            if fitted := self._regressions[landmark].get("dropout_by_1"):
                design = self._designs[landmark]
                terms = design.transform(rows[mask]) * fitted.slopes
                parts.append(design.by_feature(terms).set_axis(rows.index[mask]))
        return {"logistic": pd.concat(parts)}


def _regress(rows: pd.DataFrame, design: LinearDesign) -> dict[str, _Regression]:
    outcomes = {"leaving": rows["left_next_semester"].astype(float)}
    for name, semesters in _DROPOUT_SCORES.items():
        is_known = (rows["semesters_followed"] >= semesters) & ~rows["is_dropout_by_rule"]
        outcomes[name] = (rows["semesters_to_dropout"] <= semesters).astype(float).where(is_known)
    matrix, semester_indexes = design.transform(rows), rows["semester_index"].to_numpy()
    penalty = _PENALTY_FACTOR * design.penalty
    regressions = {}
    for name, outcome in outcomes.items():
        known = outcome.notna().to_numpy()
        left = outcome[known].to_numpy(bool)
        if len(left) >= 2 * FEWEST_LEAVERS and left.any() and not left.all():
            regressions[name] = _Regression(matrix[known], left, semester_indexes[known], penalty)
    return regressions
