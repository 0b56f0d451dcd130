"""Chen's Cox and Aalen regressions as landmark models.

Time is calendar semesters from the landmark. Graduates stay in the risk set for as long as the
records could have followed them, so that one minus a curve is the cumulative incidence of dropout.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.stats import norm

from retention.models.aalen import Aalen
from retention.models.cox import Cox
from retention.models.design import Column, Features, LinearDesign
from retention.models.fits import History, Training, fit_models, stored_fits
from retention.models.landmarks import Landmarks
from retention.models.spells import Spells
from retention.models.tables import typed

HORIZON = 8
_FEWEST_AT_RISK = 50
# The same season as now: far enough back for two-year outcomes, or failing that for dropout.
_TESTS = [6, 2]
_SCORES = {
    "student_id": pa.string(),
    "semester_index": pa.int32(),
    "model": pa.string(),
    "semesters_ahead": pa.int32(),
    "survival": pa.float64(),
}
_COEFFICIENTS = {
    "model": pa.string(),
    "landmark": pa.int32(),
    "is_pooled": pa.bool_(),
    **dict.fromkeys(Column._fields, pa.string()),
    "semesters_ahead": pa.int32(),
    **dict.fromkeys(["estimate", "standard_error", "z", "p"], pa.float64()),
    **dict.fromkeys(["estimate_lower", "estimate_upper"], pa.float64()),
}


@dataclass(frozen=True)
class _Regressions:
    design: LinearDesign
    cox: Cox
    aalen: Aalen


class SurvivalModel:
    def __init__(self, history: History) -> None:
        rows = history.rows
        rows = rows[(rows["semesters_followed"] > 0) & ~rows["is_dropout_by_rule"]]
        events = (rows["semesters_to_dropout"] <= HORIZON).to_numpy()
        self._landmarks = Landmarks(rows, events)
        self._regressions = {
            landmark: _regress(rows[mask], history.features)
            for landmark, mask in self._landmarks.split(rows)
        }
        self.training = Training.on(rows, events.sum(), f"Cox and Aalen {self._landmarks}")

    def survival(self, rows: pd.DataFrame) -> dict[str, np.ndarray]:
        """Each model's curves. Times beyond the follow-up of a student's landmark are NaN."""
        curves = _unknown_curves(len(rows))
        for landmark, mask in self._landmarks.split(rows):
            fitted = self._regressions[landmark]
            matrix = fitted.design.transform(rows[mask])
            times = len(fitted.cox.baseline)
            curves["cox"][mask, :times] = fitted.cox.survival(matrix)
            curves["aalen"][mask, :times] = fitted.aalen.survival(matrix)
        return curves

    def coefficients(self) -> Iterator[pd.DataFrame]:
        for landmark, fitted in self._regressions.items():
            place = {"landmark": landmark, "is_pooled": landmark == self._landmarks.pooled_from}
            columns, scales = fitted.design.columns, fitted.design.scales
            cox, aalen = fitted.cox, fitted.aalen
            yield _tested(columns, cox.estimates / scales, cox.standard_errors / scales).assign(
                model="cox", **place
            )
            columns, scales = [Column("baseline"), *columns], np.r_[1, scales]
            for time, estimates in enumerate(aalen.estimates):
                errors = aalen.standard_errors[time]
                yield _tested(columns, estimates / scales, errors / scales).assign(
                    model="aalen", semesters_ahead=time + 1, **place
                )


def fit_survival(inputs: pd.DataFrame, features: pd.DataFrame, as_of: pd.DataFrame) -> pa.Table:
    return fit_models("survival", SurvivalModel, _TESTS, inputs, features, as_of)


def score_survival(fits: pd.DataFrame, inputs: pd.DataFrame) -> pa.Table:
    scores = []
    for semester_index, model in stored_fits(fits):
        rows = inputs[inputs["semester_index"] == semester_index].sort_values("student_id")
        curves = model.survival(rows) if model else _unknown_curves(len(rows))
        scores += [
            rows[["student_id", "semester_index"]].assign(
                model=name, semesters_ahead=time + 1, survival=survival[:, time]
            )
            for name, survival in curves.items()
            for time in range(HORIZON)
        ]
    return typed(scores, _SCORES)


def survival_coefficients(fits: pd.DataFrame) -> pa.Table:
    models = [fit.model for fit in stored_fits(fits[fits["purpose"] == "scoring"]) if fit.model]
    return typed((frame for model in models for frame in model.coefficients()), _COEFFICIENTS)


def _regress(rows: pd.DataFrame, features: Features) -> _Regressions:
    followed = rows["semesters_followed"].to_numpy(int)
    last_time = min(HORIZON, np.sort(followed)[-_FEWEST_AT_RISK])
    followed = followed.clip(max=last_time)
    to_dropout = rows["semesters_to_dropout"].to_numpy()
    design = LinearDesign(rows, features)
    spells = Spells(
        design.transform(rows),
        durations=np.fmin(to_dropout, followed).astype(int),
        events=to_dropout <= followed,
        students=pd.factorize(rows["student_id"])[0],
    )
    return _Regressions(design, Cox(spells, design.penalty), Aalen(spells, design.penalty))


def _unknown_curves(students: int) -> dict[str, np.ndarray]:
    return {name: np.full((students, HORIZON), np.nan) for name in ("cox", "aalen")}


def _tested(columns: list[Column], estimates: np.ndarray, errors: np.ndarray) -> pd.DataFrame:
    z = estimates / np.where(errors > 0, errors, np.nan)
    margin = norm.ppf(0.975) * errors
    return pd.DataFrame(columns, columns=Column._fields).assign(
        estimate=estimates,
        standard_error=errors,
        z=z,
        p=2 * norm.sf(abs(z)),
        estimate_lower=estimates - margin,
        estimate_upper=estimates + margin,
    )
