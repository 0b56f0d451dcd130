"""Accuracy metrics, each as an array: the value, then its jackknife replicates.

A replicate leaves out a twentieth of the students. All come from one sort, since a back-test has
hundreds of lists to measure. Tied students count as if in random order.
"""

import numpy as np
import pandas as pd
from scipy.stats import t as student_t

# With fewer leavers or stayers than this, a figure would be mostly chance.
FEWEST_TESTED = 10
_GROUPS = 20
_TOP_PERCENTS = (1, 5, 10, 20)
_CALIBRATION_BANDS = 5
_TWO_YEARS = 4
_T_95 = student_t.ppf(0.975, _GROUPS - 1)


def jackknife_groups(student_ids: pd.Index) -> np.ndarray:
    """A student keeps one group in every semester, since their rows are not independent."""
    return np.asarray(pd.util.hash_array(student_ids.to_numpy(object)) % _GROUPS, int)


def with_interval(replicates: np.ndarray, is_difference: bool = False) -> np.ndarray:
    """A share, or a difference of shares, and the ends of its 95% interval."""
    margin = _T_95 * np.sqrt((_GROUPS - 1) * replicates[1:].var())
    return np.asarray((replicates[0] + np.array([0, -margin, margin])).clip(-is_difference, 1))


class Tally:
    """Students and leavers at each distinct risk, from the highest down."""

    def __init__(self, risks: np.ndarray, left: np.ndarray, groups: np.ndarray) -> None:
        negated, places = np.unique(-risks, return_inverse=True)
        self._risks, self._left = -negated, left
        self._cells = groups * len(negated) + places
        self._leavers, self._stayers = self._count(left), self._count(~left)
        self._students = self._leavers + self._stayers
        self._called = self._students.cumsum(axis=1)

    def roc_auc(self) -> np.ndarray:
        in_order, pairs = _pairs(self._leavers, self._stayers)
        return np.asarray(in_order / pairs)

    def ranking_metrics(self) -> dict[str, np.ndarray]:
        found = self._leavers.cumsum(axis=1)
        precision = found / self._called.clip(min=1)
        tops = self._up_to(np.outer(self._called[:, -1], _TOP_PERCENTS) / 100, found)
        return {
            "roc_auc": self.roc_auc(),
            "pr_auc": (self._leavers * precision).sum(axis=1) / found[:, -1],
            **{
                f"found_in_top_{percent}": top / found[:, -1]
                for percent, top in zip(_TOP_PERCENTS, tops.T, strict=True)
            },
        }

    def probability_metrics(self) -> dict[str, np.ndarray]:
        students, leavers = self._called[:, -1], self._leavers.sum(axis=1)
        errors = self._leavers * (1 - self._risks) ** 2 + self._stayers * self._risks**2
        # Flagging as many as are expected to leave is a cut-off that needs no outcomes.
        flagged = (self._students * self._risks).sum(axis=1)
        found = self._up_to(flagged[:, None], self._leavers.cumsum(axis=1))[:, 0]
        return {
            "brier": errors.sum(axis=1) / students,
            "calibration_gap": self.calibration_gap(),
            "expected_rate": flagged / students,
            "f1": 2 * found / (flagged + leavers),
            "accuracy": 1 - (flagged + leavers - 2 * found) / students,
        }

    def threshold_metrics(self, threshold: float) -> dict[str, np.ndarray]:
        """When students at or above the threshold are flagged."""
        is_flagged = self._risks >= threshold
        found, alarms = (who[:, is_flagged].sum(axis=1) for who in (self._leavers, self._stayers))
        leavers = self._leavers.sum(axis=1)
        return {
            "true_positives": found,
            "false_positives": alarms,
            "precision": _ratio(found, found + alarms),
            "recall": found / leavers,
            "f1": 2 * found / (found + alarms + leavers),
            "accuracy": 1 - (alarms + leavers - found) / self._called[:, -1],
        }

    def share(self, is_true: np.ndarray, among: np.ndarray) -> np.ndarray:
        return _ratio(self._count(is_true & among).sum(axis=1), self._count(among).sum(axis=1))

    def calibration_gap(self) -> np.ndarray:
        """The mean distance between expected and actual rates, over fifths of the list."""
        students = self._called[:, -1]
        surplus = (self._students * self._risks - self._leavers).cumsum(axis=1)
        bands = np.outer(students, np.linspace(0, 1, _CALIBRATION_BANDS + 1))
        return np.asarray(abs(np.diff(self._up_to(bands, surplus))).sum(axis=1) / students)

    def concordance(self, semesters_to_dropout: np.ndarray) -> np.ndarray:
        """Harrell's: of two students, how often the one who drops out first has the higher risk."""
        in_order, pairs = np.sum(
            [
                _pairs(
                    self._count(semesters_to_dropout == time),
                    self._count(~(semesters_to_dropout <= time)),
                )
                for time in range(1, _TWO_YEARS + 1)
            ],
            axis=0,
        )
        return np.asarray(in_order / pairs)

    def _count(self, who: np.ndarray) -> np.ndarray:
        cells = np.bincount(self._cells[who], minlength=_GROUPS * len(self._risks))
        by_group = cells.reshape(_GROUPS, -1)
        everyone = by_group.sum(axis=0)
        return np.vstack([everyone, everyone - by_group])

    def _up_to(self, places: np.ndarray, running_totals: np.ndarray) -> np.ndarray:
        """A running total down the list, read at these places in it."""
        return np.array(
            [
                np.interp(at, np.r_[0, called], np.r_[0, totals])
                for at, called, totals in zip(places, self._called, running_totals, strict=True)
            ]
        )


def _ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return np.asarray(part / np.where(whole > 0, whole, np.nan))


def _pairs(leavers: np.ndarray, stayers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pairs in which the leaver ranks higher, and all pairs."""
    above = leavers.cumsum(axis=1) - leavers / 2
    return (stayers * above).sum(axis=1), leavers.sum(axis=1) * stayers.sum(axis=1)
