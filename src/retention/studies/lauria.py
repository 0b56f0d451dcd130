"""Runs the rows of the lauria_experiments seed."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from sklearn.linear_model import LogisticRegression

from retention.models.fits import TooLittleHistory
from retention.models.scores import log_odds
from retention.models.tables import typed
from retention.models.workers import side_by_side
from retention.studies.results import COLUMNS, unmeasured
from retention.studies.stages import Fit, Stage

_ENSEMBLES = ("voting", "stacking")
_ALL_PAIRS = "all_pairs"
_GAIN = "roc_auc_gain_from_error"
# The paper's accuracies, which are close to the share who stay, suggest this threshold.
_THRESHOLD = 0.5


def run_lauria(freshmen: pd.DataFrame, experiments: pd.DataFrame) -> pa.Table:
    rows = list(experiments.sort_values("experiment_number").itertuples())
    study = _Study(freshmen, rows)
    return typed(
        (
            results.assign(experiment_number=row.experiment_number, method=row.method)
            for row in rows
            for results in study.results(row)
        ),
        COLUMNS,
    )


def _error_source(row: Any) -> str | None:
    """The Fall classifier whose error a Spring classifier takes."""
    return row.fall_method if row.uses_error else None


class _Study:
    """Fits each classifier once, however many experiments share it."""

    def __init__(self, freshmen: pd.DataFrame, experiments: list[Any]) -> None:
        self._freshmen, self._experiments = freshmen, experiments
        self._singles = [
            row
            for row in experiments
            if row.stage == "spring" and row.method not in (*_ENSEMBLES, _ALL_PAIRS)
        ]

    def results(self, row: Any) -> Iterator[pd.DataFrame]:
        has_gain = row.uses_error and row.method not in _ENSEMBLES
        names = ["roc_auc", "accuracy"] * (row.method != _ALL_PAIRS) + [_GAIN] * has_gain
        try:
            stage = self._fall if row.stage == "fall" else self._spring
            metrics = {} if row.method == _ALL_PAIRS else self._metrics(stage, row)
            if has_gain:
                pairs = [each for each in self._singles if each.uses_error]
                metrics[_GAIN] = np.mean([*map(self._gain, [row] if row in pairs else pairs)], 0)
        except TooLittleHistory as lack:
            yield unmeasured(names, lack)
            return
        yield stage.test.rows({name: metrics[name] for name in names})
        if row.stage == "fall" or row in self._singles:
            importance = self._fit(row).importance
            yield pd.DataFrame({"feature": [*importance], "value": [*importance.values()]})

    def _metrics(self, stage: Stage, row: Any) -> dict[str, np.ndarray]:
        risks = self._ensemble(row) if row.method in _ENSEMBLES else self._fit(row).risks
        tally = stage.test.tally(risks[stage.is_test])
        return {"roc_auc": tally.roc_auc(), **tally.threshold_metrics(_THRESHOLD)}

    def _gain(self, row: Any) -> np.ndarray:
        with_error, without = (
            self._spring.test.tally(fit.risks[self._spring.is_test]).roc_auc()
            for fit in (self._fit(row), self._spring_fits[None, row.method])
        )
        return np.asarray(with_error - without)

    def _ensemble(self, row: Any) -> np.ndarray:
        """Of the Spring classifiers that follow one Fall classifier, with and without its error."""
        members = [self._fit(each) for each in self._singles if each.fall_method == row.fall_method]
        risks = np.column_stack([member.risks for member in members])
        if row.method == "voting":
            return np.asarray(risks.mean(axis=1))
        trains = ~self._spring.is_test
        stacker = LogisticRegression(C=0.1).fit(log_odds(risks[trains]), self._spring.left[trains])
        return np.asarray(stacker.predict_proba(log_odds(risks))[:, 1])

    def _fit(self, row: Any) -> Fit:
        if row.stage == "fall":
            return self._fall_fits[row.method]
        return self._spring_fits[_error_source(row), row.method]

    @cached_property
    def _fall(self) -> Stage:
        return Stage.of(self._freshmen, "fall", self._experiments[0].training_classes)

    @cached_property
    def _spring(self) -> Stage:
        return Stage.of(self._freshmen, "spring", self._experiments[0].training_classes)

    @cached_property
    def _fall_fits(self) -> dict[str, Fit]:
        methods = sorted({row.fall_method for row in self._experiments if row.fall_method})
        fits = side_by_side(Fit.of, [(self._fall, method) for method in methods], len(methods))
        return dict(zip(methods, fits, strict=True))

    @cached_property
    def _spring_fits(self) -> dict[tuple[str | None, str], Fit]:
        stages: dict[str | None, Stage] = {None: self._spring}
        for method, fit in self._fall_fits.items():
            stages[method] = self._spring.with_error(self._fall, fit.risks)
        wanted = dict.fromkeys(
            (source, row.method) for row in self._singles for source in (None, _error_source(row))
        )
        jobs = [(stages[source], method) for source, method in wanted]
        fits = side_by_side(Fit.of, jobs, len(jobs))
        return dict(zip(wanted, fits, strict=True))
