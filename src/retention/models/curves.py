"""Kaplan-Meier, Nelson-Aalen and cumulative incidence for groups of spells."""

import numpy as np
import pandas as pd
import pyarrow as pa
from lifelines import KaplanMeierFitter
from scipy.stats import norm

from retention.models.tables import typed

_ENDINGS = {"dropout": "dropouts", "graduation": "graduations", "cut_off": "censored"}
_DESTINATIONS = ["transferred", "returned_later", "no_enrollment_found"]
_ESTIMATES = ["kaplan_meier", "nelson_aalen", "dropout_incidence", "graduation_incidence"]
_COLUMNS = {
    **dict.fromkeys(["group_type", "group_name"], pa.string()),
    **dict.fromkeys(["semester_number", "at_risk", *_ENDINGS.values()], pa.int32()),
    **{name + end: pa.float64() for name in _ESTIMATES for end in ("", "_lower", "_upper")},
    **{f"{name}_incidence": pa.float64() for name in _DESTINATIONS},
}


def survival_curves(spell_counts: pd.DataFrame) -> pa.Table:
    """From the number of students in each group with each duration, ending and destination."""
    # Without reports from other colleges, a share of 0 transfers would be a claim.
    has_transfers = spell_counts["destination"].eq("transferred").any()
    unknown = {} if has_transfers else {"transferred_incidence": np.nan}
    curves = (
        _curves(counts).assign(**unknown, group_type=str(group_type), group_name=str(group_name))
        for (group_type, group_name), counts in spell_counts.groupby(["group_type", "group_name"])
    )
    return typed(curves, _COLUMNS)


def _curves(counts: pd.DataFrame) -> pd.DataFrame:
    durations, students = counts["duration"].to_numpy(), counts["students"].to_numpy()
    ended_by = counts["ended_by"].to_numpy()
    times = np.arange(1, durations.max() + 1)
    table = {
        name: np.bincount(durations, students * (ended_by == ending))[1:].astype(int)
        for ending, name in _ENDINGS.items()
    }
    at_risk = np.bincount(durations, students)[:0:-1].cumsum()[::-1].astype(int)
    dropouts, graduations = table["dropouts"], table["graduations"]

    survival = KaplanMeierFitter().fit(
        durations, ended_by == "dropout", timeline=times, weights=students
    )
    estimates = [
        np.column_stack([survival.survival_function_, survival.confidence_interval_]),
        _nelson_aalen(at_risk, dropouts),
        _incidence(at_risk, dropouts, graduations),
        _incidence(at_risk, graduations, dropouts),
    ]
    for name, estimate in zip(_ESTIMATES, estimates, strict=True):
        # Before the first event the formulas give no width, which would claim certainty.
        estimate[~(estimate[:, 1] < estimate[:, 2]), 1:] = np.nan
        table |= dict(zip([name, f"{name}_lower", f"{name}_upper"], estimate.T, strict=True))
    for name in _DESTINATIONS:
        went = np.bincount(durations, students * counts["destination"].isin([name]))[1:]
        others = dropouts + graduations - went
        table[f"{name}_incidence"] = _incidence(at_risk, went, others)[:, 0]
    return pd.DataFrame({"semester_number": times, "at_risk": at_risk, **table})


def _nelson_aalen(at_risk: np.ndarray, events: np.ndarray) -> np.ndarray:
    """With Aalen's variance, as in R. lifelines uses a smaller one when times are tied."""
    hazard, error = (events / at_risk).cumsum(), np.sqrt((events / at_risk**2).cumsum())
    spread = np.exp(norm.ppf(0.975) * error / np.where(hazard > 0, hazard, np.nan))
    return np.column_stack([hazard, hazard / spread, hazard * spread])


def _incidence(at_risk: np.ndarray, events: np.ndarray, competing: np.ndarray) -> np.ndarray:
    """Aalen-Johansen incidence and its 95% interval. lifelines would break the ties at random."""
    hazard, exit_rate = events / at_risk, (events + competing) / at_risk
    still_in = np.r_[1, (1 - exit_rate).cumprod()[:-1]]
    incidence = (still_in * hazard).cumsum().clip(0, 1)

    # The delta method. `later[t, s]` is the incidence after time s and up to t, per stayer at s.
    stay_rate = np.where(exit_rate < 1, 1 - exit_rate, 1)
    later = (incidence[:, None] - incidence) / stay_rate
    terms = (
        later**2 * exit_rate * (1 - exit_rate)
        + still_in**2 * hazard * (1 - hazard)
        - 2 * later * still_in * hazard * (1 - exit_rate)
    )
    error = np.sqrt(np.tril(terms / at_risk).sum(axis=1).clip(0))

    # On the log-log scale, which keeps the interval within 0 and 1.
    is_interior = (incidence > 0) & (incidence < 1 - 1e-9)
    interior = np.where(is_interior, incidence, np.nan)
    spread = np.exp(norm.ppf(0.975) * error / (interior * -np.log(interior)))
    return np.column_stack([incidence, interior**spread, interior ** (1 / spread)])
