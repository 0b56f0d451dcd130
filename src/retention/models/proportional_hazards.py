"""Grambsch and Therneau's score test of whether a Cox model's effects drift with time.

lifelines' version ranks tied events in row order, and with semesters nearly all of them are tied.
"""

import numpy as np
from scipy.stats import chi2

from retention.models.spells import Spells


def proportional_hazards_p(spells: Spells, estimates: np.ndarray) -> tuple[np.ndarray, float]:
    """The p-value for each covariate and for all together, against effects linear in time."""
    ratios = np.exp(spells.matrix @ estimates)
    by_time = [_efron(spells.matrix, ratios, *risk_set) for risk_set in spells.risk_sets()]
    scores, informations = (np.array(part) for part in zip(*by_time, strict=True))
    times = np.arange(1, len(scores) + 1)
    fixed, mixed, drifting = (np.tensordot(times**power, informations, 1) for power in range(3))
    # What is left of the drift once the fixed effects have explained all that they can.
    explained = mixed @ np.linalg.pinv(fixed)
    score = times @ scores - explained @ scores.sum(axis=0)
    variance = drifting - explained @ mixed
    is_testable = variance.diagonal() > 1e-9
    each = chi2.sf(score**2 / np.where(is_testable, variance.diagonal(), np.nan), 1)
    together = chi2.sf(score @ np.linalg.pinv(variance) @ score, is_testable.sum())
    return each, float(together)


def _efron(
    matrix: np.ndarray, ratios: np.ndarray, at_risk: np.ndarray, events: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """One time's score and information. Each tied event takes a share of the others out of risk."""
    gone = np.arange(events.sum()) / max(events.sum(), 1)
    present, leaving = ratios * at_risk, ratios * events
    totals = present.sum() - gone * leaving.sum()
    means = (present @ matrix - np.outer(gone, leaving @ matrix)) / totals[:, None]
    weights = present * (1 / totals).sum() - leaving * (gone / totals).sum()
    return events @ matrix - means.sum(axis=0), (matrix.T * weights) @ matrix - means.T @ means
