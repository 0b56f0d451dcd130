"""One stage of the freshman model: KNN imputation, then a classifier chosen by cross-validation."""

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.dummy import DummyClassifier
from sklearn.impute import KNNImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import StandardScaler
from xgboost import XGBClassifier

from retention.models.design import Encoder, Features

_SEED = 0
_FOLDS = StratifiedKFold(5, shuffle=True, random_state=_SEED)
# Imputation costs rows times donors.
_MOST_DONORS = 500


def _candidates() -> dict[str, BaseEstimator]:
    logistic = {
        f"logistic regression (C {c})": LogisticRegression(C=c, solver="newton-cholesky")
        for c in (0.001, 0.003, 0.01, 0.03, 0.3)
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
        self._encoder = Encoder(training, features)
        matrix = self._encoder.transform(training)
        candidates = {"the average rate": DummyClassifier()}
        if self._encoder.columns:
            self._scaler = StandardScaler().fit(matrix)
            donors = np.random.default_rng(_SEED).permutation(len(matrix))[:_MOST_DONORS]
            self._imputer = KNNImputer(add_indicator=True, keep_empty_features=True)
            self._imputer.fit(self._scaler.transform(matrix[donors]))
            matrix, candidates = self._prepared(training), _candidates()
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
        return np.asarray(self._classifier.predict_proba(self._prepared(rows))[:, 1], float)

    def _prepared(self, rows: pd.DataFrame) -> np.ndarray:
        matrix = self._encoder.transform(rows)
        if not self._encoder.columns:
            return matrix
        return np.asarray(self._imputer.transform(self._scaler.transform(matrix)))
