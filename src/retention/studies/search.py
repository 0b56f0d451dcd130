"""Lauría's four classifiers, each tuned by Bayesian search under cross-validation."""

from collections.abc import Callable
from typing import Any

import numpy as np
import optuna
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from xgboost import XGBClassifier

_FOLDS = StratifiedKFold(3, shuffle=True, random_state=0)
_TRIALS, _RANDOM_TRIALS = 8, 4
_SEARCH_SPACES: dict[str, Callable[[Any], Any]] = {
    "logistic": lambda trial: LogisticRegression(
        C=trial.suggest_float("C", 1e-3, 1, log=True), solver="newton-cholesky"
    ),
    "lda": lambda trial: LinearDiscriminantAnalysis(
        solver="lsqr", shrinkage=trial.suggest_float("shrinkage", 0.01, 1)
    ),
    "random_forest": lambda trial: RandomForestClassifier(
        n_estimators=40,
        min_samples_leaf=trial.suggest_int("leaf", 3, 40, log=True),
        max_features=trial.suggest_float("features", 0.1, 0.6),
        max_samples=0.5,
        random_state=0,
    ),
    "xgboost": lambda trial: XGBClassifier(
        n_estimators=60,
        learning_rate=trial.suggest_float("rate", 0.02, 0.2, log=True),
        max_depth=trial.suggest_int("depth", 1, 4),
        min_child_weight=trial.suggest_float("weight", 1, 10, log=True),
        max_bin=32,
        n_jobs=1,
        random_state=0,
    ),
}
# A small forest ranks the settings, and a larger one is steadier to score with.
_FINAL_SETTINGS = {"random_forest": {"n_estimators": 200}}


class SearchedClassifier:
    """`out_of_fold` has each training row's probability from a fit that did not see its outcome."""

    def __init__(self, method: str, matrix: np.ndarray, left: np.ndarray) -> None:
        space, folded = _SEARCH_SPACES[method], []

        def loss(trial: optuna.Trial) -> float:
            risks = cross_val_predict(space(trial), matrix, left, cv=_FOLDS, method="predict_proba")
            folded.append(risks[:, 1].astype(float))
            return float(log_loss(left, folded[-1]))

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        sampler = optuna.samplers.TPESampler(seed=0, n_startup_trials=_RANDOM_TRIALS)
        search = optuna.create_study(sampler=sampler)
        search.optimize(loss, n_trials=_TRIALS)
        self.out_of_fold = folded[search.best_trial.number]
        self._classifier = space(search.best_trial).set_params(**_FINAL_SETTINGS.get(method, {}))
        self._classifier.fit(matrix, left)

    def probabilities(self, matrix: np.ndarray) -> np.ndarray:
        return np.asarray(self._classifier.predict_proba(matrix)[:, 1], float)
