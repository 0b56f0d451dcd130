"""How nearly one feature, on its own, settles an outcome."""

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

_OUTCOMES = ["left_next_semester", "dropped_out", "dropped_out_within_two_years"]
_QUANTILES = np.linspace(0, 1, 41)[1:-1]
# A rare event, such as a dismissal, can honestly be decisive for the few students that it touches.
_SMALLEST_SHARE = 0.25


class LeakTest:
    """Half of the students choose a two-way split of a feature's values; the others measure it."""

    def __init__(self, rows: pd.DataFrame) -> None:
        is_measurer = pd.factorize(rows["student_id"])[0] % 2
        outcomes = (rows[name].astype(float).mask(rows["is_dropout_by_rule"]) for name in _OUTCOMES)
        # The choosers who left, and who stayed; the same for the others; and those not known.
        self._groups = [(1 - left + 2 * is_measurer).fillna(4).to_numpy(int) for left in outcomes]

    def odds_ratio(self, values: pd.Series) -> float:
        """The lower 95% bound of the largest odds ratio, over splits and outcomes."""
        bins = _bins(values)
        return max(self._strongest_split(bins, groups) for groups in self._groups)

    def _strongest_split(self, bins: np.ndarray, groups: np.ndarray) -> float:
        counts = np.bincount(5 * bins + groups, minlength=5 * (bins.max() + 1)).reshape(-1, 5)
        chosen_leavers, chosen_stayers, leavers, stayers, _ = counts.T
        average = (chosen_leavers.sum() + 1) / (chosen_leavers.sum() + chosen_stayers.sum() + 2)
        rates = (chosen_leavers + average) / (chosen_leavers + chosen_stayers + 1)
        order = np.argsort(-rates, kind="stable")
        caught, alarmed = leavers[order].cumsum(), stayers[order].cumsum()
        missed, cleared = caught[-1] - caught, alarmed[-1] - alarmed
        is_broad = (caught > _SMALLEST_SHARE * caught[-1]) & (
            cleared > _SMALLEST_SHARE * alarmed[-1]
        )
        cells = np.array([caught, cleared, missed, alarmed])[:, is_broad] + 0.5
        log_ratios = np.log(cells[0] * cells[1] / (cells[2] * cells[3]))
        return float(np.exp(log_ratios - 1.96 * np.sqrt((1 / cells).sum(axis=0))).max(initial=1))


def _bins(values: pd.Series) -> np.ndarray:
    """Whole numbers from 0, where 0 is missing."""
    if not is_numeric_dtype(values) or values.nunique() <= len(_QUANTILES):
        return np.asarray(pd.factorize(values)[0] + 1)
    numbers = values.to_numpy()
    edges = np.nanquantile(numbers, _QUANTILES)
    return np.where(np.isnan(numbers), 0, np.searchsorted(edges, numbers) + 1)
