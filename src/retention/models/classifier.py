"""One stage of the freshman model: KNN imputation, then a classifier chosen by cross-validation."""

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from xgboost import XGBClassifier

from retention.models.design import Features
from retention.models.imputation import KnnDesign

_SEED = 0
_FOLDS = StratifiedKFold(3, shuffle=True, random_state=_SEED)


def _candidates() -> dict[str, BaseEstimator]:
    logistic = {
        f"logistic regression (C {c})": LogisticRegression(C=c, solver="newton-cholesky")
        for c in (0.001, 0.004, 0.02, 0.1)
    }
    trees = {
        f"XGBoost (depth {depth})": XGBClassifier(
            n_estimators=60,
            learning_rate=0.1,
            max_depth=depth,
            min_child_weight=5,
            max_bin=32,
            n_jobs=1,
            random_state=_SEED,
        )
        for depth in (2, 4)
    }
    return logistic | trees


class TunedClassifier:
    """`out_of_fold` has each training row's probability from a fit that did not see its outcome."""

    def __init__(self, training: pd.DataFrame, left: np.ndarray, features: Features) -> None:
        self._design = KnnDesign(training, features)
        matrix = self._design.transform(training)
        has_columns = bool(self._design.features)
        candidates = _candidates() if has_columns else {"the average rate": DummyClassifier()}
        folded = {
            name: cross_val_predict(candidate, matrix, left, cv=_FOLDS, method="predict_proba")
            for name, candidate in candidates.items()
        }
        # Log loss rewards true probabilities, which ROC AUC would not.
        self.method = min(folded, key=lambda name: log_loss(left, folded[name][:, 1]))
        self.out_of_fold = folded[self.method][:, 1].astype(float)
        self._classifier = candidates[self.method].fit(matrix, left)

    def probabilities(self, rows: pd.DataFrame) -> np.ndarray:
        if rows.empty:
            return np.empty(0)
        return np.asarray(self._classifier.predict_proba(self._design.transform(rows))[:, 1], float)
