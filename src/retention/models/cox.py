"""Cox regression, with curves that suit time counted in semesters."""

import warnings
from contextlib import suppress

import numpy as np
import pandas as pd
from lifelines.exceptions import ConvergenceError, ConvergenceWarning
from lifelines.fitters.coxph_fitter import SemiParametricPHFitter
from scipy.optimize import brentq

from retention.models.spells import Spells

# A long step is quickest, but can overshoot where a rare value goes with a high hazard.
_STEP_SIZES = (0.95, 0.25, 0.05)


class Cox:
    """`penalty` is the precision of a normal prior on each standardised coefficient."""

    def __init__(self, spells: Spells, penalty: float = 0) -> None:
        self.estimates, covariance = _partial_likelihood_fit(spells, penalty)
        ratios = np.exp(spells.matrix @ self.estimates)
        self.baseline = np.array(
            [_baseline(ratios[at_risk], events.sum()) for at_risk, events in spells.risk_sets()]
        )
        self.standard_errors = (
            spells.standard_errors(_score_residuals(spells, ratios) @ covariance)
            if spells.has_repeated_students
            else np.sqrt(covariance.diagonal())
        )

    def survival(self, matrix: np.ndarray) -> np.ndarray:
        """A row per student and a column per time."""
        return np.asarray(
            np.exp(-np.outer(np.exp(matrix @ self.estimates), self.baseline.cumsum()))
        )


class _Fitter(SemiParametricPHFitter):  # type: ignore[misc]
    def _compute_central_values_of_raw_training_data(self, *arguments: object) -> None:
        """Only lifelines' plots use these, and they take most of a fit's time."""


def _partial_likelihood_fit(spells: Spells, penalty: float) -> tuple[np.ndarray, np.ndarray]:
    if not spells.matrix.shape[1]:
        return np.zeros(0), np.zeros((0, 0))
    table = pd.DataFrame(spells.matrix).add_prefix("x")
    table = table.assign(duration=spells.durations, event=spells.events)
    fitter = _Fitter(penalizer=penalty / len(table))
    with warnings.catch_warnings():
        # lifelines returns the coefficients of a search that diverged, with only a warning.
        # Its other warnings are about separation, which the penalty handles.
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.filterwarnings("error", "Newton-Raphson", ConvergenceWarning)
        for step_size in _STEP_SIZES:
            with suppress(ConvergenceWarning, ConvergenceError):
                options = {"step_size": step_size, "max_steps": round(25 / step_size)}
                fitter.fit(table, "duration", "event", batch_mode=True, fit_options=options)
                return fitter.params_.to_numpy(), fitter.variance_matrix_.to_numpy()
    raise ConvergenceError("Cox regression did not converge at any step size.")


def _baseline(ratios: np.ndarray, events: int) -> float:
    """The hazard at which those at risk are expected to have as many events as they had.

    Breslow's estimate, which lifelines uses, understates risk when many events share a time.
    """
    if events == 0:
        return 0.0
    if events == len(ratios):
        return np.inf

    def surplus(log_hazard: float) -> float:
        return float(-np.expm1(-np.exp(log_hazard) * ratios).sum() - events)

    return float(np.exp(brentq(surplus, -50, 50)))


def _score_residuals(spells: Spells, ratios: np.ndarray) -> np.ndarray:
    """Each row's share of the score. lifelines' robust errors take time quadratic in the rows."""
    residuals = np.zeros_like(spells.matrix)
    for at_risk, events in spells.risk_sets():
        shares = at_risk * ratios / ratios[at_risk].sum()
        surprise = events - events.sum() * shares
        residuals += surprise[:, None] * (spells.matrix - shares @ spells.matrix)
    return residuals
