"""Runs the rows of the chen_experiments seed."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve
from sklearn.naive_bayes import GaussianNB
from sklearn.tree import DecisionTreeClassifier

from retention.models.aalen import Aalen
from retention.models.cox import Cox
from retention.models.fits import TooLittleHistory, require_both_outcomes
from retention.models.tables import typed
from retention.models.workers import side_by_side
from retention.studies.results import COLUMNS, TestClass, unmeasured
from retention.studies.windows import Sample, Window

_LAST_HORIZON = 6
_CLASSIFIERS: dict[str, Callable[[], Any]] = {
    "logistic": lambda: LogisticRegression(C=0.1, solver="newton-cholesky"),
    "decision_tree": lambda: DecisionTreeClassifier(min_samples_leaf=20, random_state=0),
    "random_forest": lambda: RandomForestClassifier(
        min_samples_leaf=5, max_samples=0.5, oob_score=True, random_state=0
    ),
    "naive_bayes": GaussianNB,
    "adaboost": lambda: AdaBoostClassifier(random_state=0),
}
_REGRESSIONS: dict[str, type[Aalen | Cox]] = {"aalen": Aalen, "cox": Cox}
_METRICS = ["roc_auc", "pr_auc", "f1", "precision", "recall", "true_positives", "false_positives"]
_WHEN = ["semester_accuracy", "commonest_semester_accuracy"]


class _Job(NamedTuple):
    window: Window
    is_survival: bool
    predicts_semester: bool


def run_chen(semesters: pd.DataFrame, experiments: pd.DataFrame) -> pa.Table:
    rows = experiments.sort_values("experiment_number").itertuples()
    wanted = [(row.experiment_number, job) for row in rows for job in _jobs(row)]
    # The slowest first, so that no core is left to finish alone.
    jobs = sorted(
        dict.fromkeys(job for _, job in wanted),
        key=lambda job: (job.is_survival, job.window.semesters),
    )
    results = side_by_side(_run, ((semesters, job) for job in jobs), len(jobs), len(semesters) > 0)
    by_job = dict(zip(jobs, results, strict=True))
    return typed((by_job[job].assign(experiment_number=number) for number, job in wanted), COLUMNS)


def _jobs(row: Any) -> Iterator[_Job]:
    """Experiments that would fit the same models share a job."""
    window = Window(row.window_semesters, row.uses_future_information)
    if pd.notna(row.cut_off):
        cut = window._replace(cut_off=row.cut_off)
        window = window if cut.last_training_outcome == window.last_training_outcome else cut
    # Duration is a survival model's outcome, so it is never one of its predictors.
    yield _Job(window, True, row.predicts_semester)
    if row.has_classifiers:
        yield _Job(window._replace(uses_duration=row.uses_duration), False, False)


def _run(semesters: pd.DataFrame, job: _Job) -> pd.DataFrame:
    experiment = _Experiment(semesters, job.window)
    first = _LAST_HORIZON if job.predicts_semester else job.window.semesters + 1
    names = _METRICS + _WHEN * job.predicts_semester
    results = []
    for horizon in range(first, _LAST_HORIZON + 1):
        for method in _REGRESSIONS if job.is_survival else _CLASSIFIERS:
            try:
                rows = experiment.measure(method, horizon, names)
            except TooLittleHistory as lack:
                rows = unmeasured(names, lack)
            results.append(rows.assign(method=method, horizon=horizon))
    return pd.concat([rows.dropna(axis=1, how="all") for rows in results])


class _Experiment:
    def __init__(self, semesters: pd.DataFrame, window: Window) -> None:
        self._origin = window.origin
        self._training, self._test = (Sample(semesters, window, test) for test in (False, True))
        self._matrices: list[pd.DataFrame] = []
        self._curves: dict[str, list[pd.DataFrame]] = {}

    def measure(self, method: str, horizon: int, names: list[str]) -> pd.DataFrame:
        learnt, left = (sample.dropped_out_by(horizon) for sample in (self._training, self._test))
        require_both_outcomes(learnt.sum(), len(learnt), "earlier entrants with known outcomes")
        test = TestClass(left)
        self._prepare()
        if method in _CLASSIFIERS:
            training_risks, risks = self._classify(method, learnt, left.index)
        else:
            past, future = self._dropout_curves(method, horizon)
            training_risks = past.loc[learnt.index, horizon].to_numpy()
            risks = future.loc[left.index, horizon].to_numpy()
        threshold = _best_threshold(learnt.to_numpy(bool), training_risks)
        tally = test.tally(risks)
        metrics = tally.ranking_metrics() | tally.threshold_metrics(threshold)
        if _WHEN[0] in names:
            actual = self._test.spells["duration"][left.index].to_numpy()
            predicted = (future.loc[left.index] >= threshold).idxmax(axis=1).to_numpy()
            commonest = self._training.spells["duration"][learnt.index[learnt]].mode()[0]
            caught = test.left & (risks >= threshold)
            for name, guess in zip(_WHEN, (predicted, commonest), strict=True):
                metrics[name] = tally.share(guess == actual, caught)
        return test.rows({name: metrics[name] for name in names})

    def _prepare(self) -> None:
        if not self._matrices:
            self._design = self._training.design()
            if not self._design.columns:
                raise TooLittleHistory("the records have none of the study's predictors")
            self._matrices = [
                pd.DataFrame(self._design.transform(sample.rows), sample.rows.index)
                for sample in (self._training, self._test)
            ]

    def _classify(self, method: str, learnt: pd.Series, tested: pd.Index) -> list[np.ndarray]:
        training = self._matrices[0].loc[learnt.index].to_numpy()
        classifier = _CLASSIFIERS[method]().fit(training, learnt.to_numpy(bool))
        # A forest all but memorises its training rows, so its threshold needs out-of-bag risks.
        is_forest = method == "random_forest"
        past = (
            classifier.oob_decision_function_ if is_forest else classifier.predict_proba(training)
        )
        return [
            past[:, 1],
            classifier.predict_proba(self._matrices[1].loc[tested].to_numpy())[:, 1],
        ]

    def _dropout_curves(self, method: str, horizon: int) -> list[pd.DataFrame]:
        """For training and test students, with a column for each semester."""
        if method not in self._curves:
            spells = self._training.to_spells(self._design)
            fitted = _REGRESSIONS[method](spells, self._design.penalty)
            self._curves[method] = [
                pd.DataFrame(1 - fitted.survival(matrix.to_numpy()), matrix.index).rename(
                    columns=lambda step: step + self._origin + 1
                )
                for matrix in self._matrices
            ]
        if horizon not in self._curves[method][0]:
            raise TooLittleHistory(f"no earlier entrant has been followed to semester {horizon}")
        return self._curves[method]


def _best_threshold(left: np.ndarray, risks: np.ndarray) -> float:
    """The one with the highest F1."""
    precision, recall, thresholds = precision_recall_curve(left, risks)
    f1 = 2 * precision * recall / (precision + recall).clip(min=1e-12)
    return float(thresholds[f1[:-1].argmax()])
