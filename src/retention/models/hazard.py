"""Boosted discrete-time hazards, trained on all student-semesters at once.

In each calendar semester ahead a student drops out, graduates or continues. Every hazard is
predicted from the features as they stood at the start.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import pandas as pd
import xgboost

from retention.models.design import TreeDesign
from retention.models.fits import FEWEST_LEAVERS, History, Training, recency_weights
from retention.models.landmarks import Landmarks, at_risk_of_dropout, longest_follow_up
from retention.models.scores import DROPOUT_BY, HORIZON

_SIX_YEARS = 12


class _Boosting(NamedTuple):
    rounds: int
    learning_rate: float
    feature_share: float
    most_rows: int


_THIS_SEMESTER = _Boosting(120, 0.1, 0.3, 300_000)
_LATER_SEMESTERS = _Boosting(80, 0.15, 0.5, 150_000)
_GRADUATION = _Boosting(30, 0.35, 0.7, 80_000)


class HazardModel:
    """Features in `without` are blanked, not dropped, so that the trees draw the same columns."""

    def __init__(self, history: History, without: Collection[str] = ()) -> None:
        rows, spells = history.rows, at_risk_of_dropout(history.rows)
        dropped_out = (spells["semesters_to_dropout"] == 1).to_numpy()
        self._landmarks = Landmarks(spells, dropped_out)
        # Until students have been seen to graduate, one stage's hazards say little of the next's.
        has_seen_degrees = (spells["semesters_to_degree"] == 1).sum() >= FEWEST_LEAVERS
        self._follow_up = {
            landmark: longest_follow_up(spells if has_seen_degrees else spells[mask])
            for landmark, mask in self._landmarks.split(spells)
        }
        left = rows["left_next_semester"].to_numpy(bool)
        self._design = TreeDesign(rows, history.features_but_major, left)
        self._is_blank = [name in without for name in self._design.features]
        starts = self._starts(rows)
        everyone = np.arange(len(rows))
        self._leaving = _boost(starts, everyone, np.ones_like(everyone), left, _THIS_SEMESTER)

        row, ahead, drops, graduates = _semesters_at_risk(spells)
        row = rows.index.get_indexer(spells.index)[row]
        now, later = ahead == 1, ahead > 1
        self._dropout_now = _boost(starts, row[now], ahead[now], drops[now], _THIS_SEMESTER)
        self._dropout_later = _boost(
            starts, row[later], ahead[later], drops[later], _LATER_SEMESTERS
        )
        self._graduation = _boost(
            starts, row[~drops], ahead[~drops], graduates[~drops], _GRADUATION
        )
        self.training = Training.on(spells, dropped_out.sum(), "XGBoost hazards")

    def score(self, rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
        starts = self._starts(rows)
        follow_up = np.zeros(len(rows))
        for landmark, mask in self._landmarks.split(rows):
            follow_up[mask] = self._follow_up[landmark]
        risks = {"leaving": self._leaving.inplace_predict(_steps(starts, 1))}
        continuing, dropped, graduated = np.ones(len(rows)), *np.zeros((2, len(rows)))
        for ahead in range(1, _SIX_YEARS + 1):
            steps, is_followed = _steps(starts, ahead), ahead <= follow_up
            dropout = self._dropout_now if ahead == 1 else self._dropout_later
            drops = continuing * dropout.inplace_predict(steps) * is_followed
            graduates = (continuing - drops) * self._graduation.inplace_predict(steps) * is_followed
            dropped, graduated = dropped + drops, graduated + graduates
            continuing = continuing - drops - graduates
            if ahead <= HORIZON:
                risks[DROPOUT_BY[ahead - 1]] = np.where(is_followed, dropped, np.nan)
        risks |= {"graduating": graduated, "undecided": continuing * (follow_up < _SIX_YEARS)}
        return {"hazard": pd.DataFrame(risks, rows.index, dtype=float)}

    def contributions(self, rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
        steps = xgboost.DMatrix(_steps(self._starts(rows), 1))
        shapley_values = self._dropout_now.predict(steps, pred_contribs=True)
        features = self._design.features
        return {"hazard": pd.DataFrame(shapley_values[:, : len(features)], rows.index, features)}

    def _starts(self, rows: pd.DataFrame) -> np.ndarray:
        """The features, then the two clocks that `_steps` runs forward."""
        clocks = rows[["semester_number", "semester_index"]].to_numpy(np.float32)
        features = np.where(self._is_blank, 0, self._design.transform(rows))
        return np.ascontiguousarray(np.hstack([features, clocks]))


def _semesters_at_risk(spells: pd.DataFrame) -> tuple[np.ndarray, ...]:
    """An entry per row and semester ahead, up to a dropout, a degree or the end of follow-up."""
    to_dropout = spells["semesters_to_dropout"].to_numpy()
    to_degree = spells["semesters_to_degree"].to_numpy()
    followed = spells["semesters_followed"].to_numpy().clip(max=_SIX_YEARS)
    durations = np.fmin(np.fmin(to_dropout, to_degree), followed)
    row, step = np.nonzero(np.arange(_SIX_YEARS) < durations[:, None])
    return row, step + 1, to_dropout[row] == step + 1, to_degree[row] == step + 1


def _steps(starts: np.ndarray, ahead: np.ndarray | int) -> np.ndarray:
    elapsed = np.broadcast_to(ahead - 1, len(starts))
    semester_number, semester_index = starts[:, -2] + elapsed, starts[:, -1] + elapsed
    clocks = np.column_stack([elapsed, semester_number, semester_index % 2, semester_index])
    return np.hstack([starts[:, :-2], clocks], dtype=np.float32)


def _boost(
    starts: np.ndarray, row: np.ndarray, ahead: np.ndarray, happened: np.ndarray, plan: _Boosting
) -> xgboost.Booster:
    sample = np.sort(np.random.default_rng(0).permutation(len(row))[: plan.most_rows])
    steps = _steps(starts[row[sample]], ahead[sample])
    weights = recency_weights(steps[:, -1].astype(float)) if len(steps) else None
    # Finding the bins' edges in every row would take as long as the boosting.
    bins = xgboost.QuantileDMatrix(steps[:: 1 + len(steps) // 10_000], max_bin=32)
    data = xgboost.QuantileDMatrix(steps, happened[sample], weight=weights, ref=bins, max_bin=32)
    settings = {
        "objective": "binary:logistic",
        # Half an event and half a non-event keep the starting rate off 0 and 1.
        "base_score": (happened.sum() + 0.5) / (len(happened) + 1),
        "learning_rate": plan.learning_rate,
        "colsample_bytree": plan.feature_share,
        "max_depth": 4,
        "min_child_weight": 10,
        "reg_lambda": 50,
        "max_bin": 32,
    }
    return xgboost.train(settings, data, plan.rounds)
