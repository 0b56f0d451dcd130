"""Aalen's additive regression.

lifelines keeps students who were censored at a time without events in later risk sets, and its
curves can rise. With whole-number times the estimator is one least-squares fit per time.
"""

import numpy as np

from retention.models.spells import Spells

_FEWEST_EVENTS_FOR_AN_ERROR = 10


class Aalen:
    """Estimates are cumulative, with a row per time. The first column is the baseline.

    `penalty` shrinks each time's coefficients as much as it would shrink a Cox model's.
    """

    def __init__(self, spells: Spells, penalty: float = 0) -> None:
        matrix = _with_baseline(spells.matrix)
        ridge = np.diag([0.0] + [penalty] * spells.matrix.shape[1])
        is_clustered = spells.has_repeated_students
        influence = np.zeros_like(matrix)
        increments, standard_errors = [], []
        for at_risk, events in spells.risk_sets():
            present, left = matrix[at_risk], events[at_risk]
            increment = np.zeros(matrix.shape[1])
            if left.any():
                weights = present @ np.linalg.pinv(present.T @ present + ridge / left.mean())
                increment = left @ weights
                # Aalen's own variance counts events; summing a student's rows needs residuals.
                surprise = left - present @ increment if is_clustered else left
                influence[at_risk] += surprise[:, None] * weights
            increments.append(increment)
            standard_errors.append(spells.standard_errors(influence))
        self._increments = np.array(increments)
        self.estimates = self._increments.cumsum(axis=0)
        # The variance comes from events, so a small group without any would look certain.
        is_supported = _events_behind(spells) >= _FEWEST_EVENTS_FOR_AN_ERROR
        self.standard_errors = np.where(is_supported, standard_errors, np.nan)

    def survival(self, matrix: np.ndarray) -> np.ndarray:
        """A row per student and a column per time."""
        # Nothing in an additive model keeps a hazard between 0 and 1.
        hazards = (_with_baseline(matrix) @ self._increments.T).clip(0, 1)
        return np.asarray((1 - hazards).cumprod(axis=1))


def _events_behind(spells: Spells) -> np.ndarray:
    """Events so far, by time and column, among rows that differ from the column's median."""
    differs = _with_baseline(spells.matrix != np.median(spells.matrix, axis=0))
    return np.cumsum([differs[events].sum(axis=0) for _, events in spells.risk_sets()], axis=0)


def _with_baseline(matrix: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(matrix)), matrix])
