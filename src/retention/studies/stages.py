"""A stage of Lauría's study: its training and test students, and a classifier's fit to them."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from retention.models.design import kinds_of
from retention.models.fits import TooLittleHistory, require_both_outcomes
from retention.models.imputation import KnnDesign
from retention.studies.results import TestClass
from retention.studies.search import SearchedClassifier

_NOT_PREDICTORS = ["freshman_stage", "classes_before_test", "left_next_semester"]
_SHUFFLES = 3


@dataclass(frozen=True)
class Stage:
    students: pd.Index
    is_test: np.ndarray
    left: np.ndarray
    matrix: np.ndarray
    features: list[str]
    test: TestClass

    @classmethod
    def of(cls, freshmen: pd.DataFrame, season: str, training_classes: int) -> "Stage":
        rows = freshmen[freshmen["freshman_stage"] == season].set_index("student_id").sort_index()
        is_test = (rows["classes_before_test"] == 0).to_numpy()
        left, training = rows["left_next_semester"].to_numpy(bool), rows[~is_test]
        if (classes := training["classes_before_test"].nunique()) < training_classes:
            raise TooLittleHistory(
                f"it needs {training_classes} classes before the test class, and has {classes}"
            )
        require_both_outcomes(left[~is_test].sum(), len(training), f"{season.title()} freshmen")
        design = KnnDesign(training, kinds_of(rows.drop(columns=_NOT_PREDICTORS)))
        if not design.features:
            raise TooLittleHistory("the records have none of the study's predictors")
        test = TestClass(rows["left_next_semester"][is_test])
        return cls(rows.index, is_test, left, design.transform(rows), design.features, test)

    def with_error(self, fall: "Stage", fall_risks: np.ndarray) -> "Stage":
        errors = pd.Series(abs(fall.left - fall_risks), fall.students)[self.students].to_numpy()
        training = errors[~self.is_test]
        scaled = (errors - training.mean()) / (training.std() or 1)
        matrix = np.column_stack([self.matrix, scaled])
        return replace(self, matrix=matrix, features=[*self.features, "fall_error"])


@dataclass(frozen=True)
class Fit:
    """`risks` covers all of the stage's students, and is out of fold for those who trained."""

    risks: np.ndarray
    importance: dict[str, float]

    @classmethod
    def of(cls, stage: Stage, method: str) -> "Fit":
        trains, tested = ~stage.is_test, stage.matrix[stage.is_test]
        classifier = SearchedClassifier(method, stage.matrix[trains], stage.left[trains])
        risks = np.empty(len(trains))
        risks[trains], risks[~trains] = classifier.out_of_fold, classifier.probabilities(tested)

        # A feature's importance is the ROC AUC lost when its columns are shuffled together.
        rng, importance = np.random.default_rng(0), {}
        orders = np.concatenate([rng.permutation(len(tested)) for _ in range(_SHUFFLES)])
        copies, left = np.tile(tested, (_SHUFFLES, 1)), np.tile(stage.test.left, _SHUFFLES)
        whole = roc_auc_score(stage.test.left, risks[~trains])
        for feature in dict.fromkeys(stage.features):
            shuffled = np.where(np.array(stage.features) == feature, tested[orders], copies)
            importance[feature] = whole - roc_auc_score(left, classifier.probabilities(shuffled))
        return cls(risks, importance)
