"""The chance of not registering next semester, which unlike dropout includes short breaks."""

import numpy as np
import pandas as pd
import pyarrow as pa
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression

from retention.models.design import LinearDesign
from retention.models.fits import History, Training, fit_models, stored_fits
from retention.models.landmarks import Landmarks
from retention.models.tables import typed

_TESTS = [2]
_SCORES = {"student_id": pa.string(), "semester_index": pa.int32(), "probability": pa.float64()}


class NextSemesterModel:
    def __init__(self, history: History) -> None:
        rows = history.rows
        left = rows["left_next_semester"].to_numpy(bool)
        self._landmarks = Landmarks(rows, left)
        self._regressions = {}
        for landmark, mask in self._landmarks.split(rows):
            design = LinearDesign(rows[mask], history.features)
            classifier = (
                LogisticRegression(C=1 / design.penalty, solver="newton-cholesky")
                if design.columns
                else DummyClassifier()
            )
            classifier.fit(design.transform(rows[mask]), left[mask])
            self._regressions[landmark] = (design, classifier)
        self.training = Training.on(rows, left.sum(), f"logistic regression {self._landmarks}")

    def probabilities(self, rows: pd.DataFrame) -> np.ndarray:
        probabilities = np.empty(len(rows))
        for landmark, mask in self._landmarks.split(rows):
            design, classifier = self._regressions[landmark]
            probabilities[mask] = classifier.predict_proba(design.transform(rows[mask]))[:, 1]
        return probabilities


def fit_next_semester(
    inputs: pd.DataFrame, features: pd.DataFrame, as_of: pd.DataFrame
) -> pa.Table:
    return fit_models("logistic", NextSemesterModel, _TESTS, inputs, features, as_of)


def score_next_semester(fits: pd.DataFrame, inputs: pd.DataFrame) -> pa.Table:
    scores = []
    for semester_index, model in stored_fits(fits):
        if model:
            rows = inputs[inputs["semester_index"] == semester_index].sort_values("student_id")
            scores.append(rows.assign(probability=model.probabilities(rows)))
    return typed(scores, _SCORES)
