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
from retention.models.fits import History, Training, stored_fits
from retention.models.landmarks import Landmarks, at_risk_of_dropout, longest_follow_up
from retention.models.scores import DROPOUT_BY, HORIZON, log_odds
from retention.models.spells import Spells
from retention.models.tables import typed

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
        rows = at_risk_of_dropout(history.whole_histories)
        events = (rows["semesters_to_dropout"] <= HORIZON).to_numpy()
        self._landmarks = Landmarks(rows, events)
        self._regressions = {
            landmark: _regress(rows[mask], history.features)
            for landmark, mask in self._landmarks.split(rows)
        }
        self.training = Training.on(rows, events.sum(), f"Cox and Aalen {self._landmarks}")

    def score(self, rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
        """Times beyond the follow-up of a student's landmark are NaN."""
        risks = {name: np.full((len(rows), HORIZON), np.nan) for name in ("cox", "aalen")}
        for landmark, mask in self._landmarks.split(rows):
            fitted = self._regressions[landmark]
            matrix = fitted.design.transform(rows[mask])
            times = len(fitted.cox.baseline)
            risks["cox"][mask, :times] = 1 - fitted.cox.survival(matrix)
            risks["aalen"][mask, :times] = 1 - fitted.aalen.survival(matrix)
        return {name: pd.DataFrame(risk, rows.index, DROPOUT_BY) for name, risk in risks.items()}

    def contributions(self, rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
        parts: dict[str, list[pd.DataFrame]] = {"cox": [], "aalen": []}
        for landmark, mask in self._landmarks.split(rows):
            fitted = self._regressions[landmark]
            matrix = fitted.design.transform(rows[mask])
            for name, terms in {
                "cox": _in_log_odds(fitted.cox, matrix, fitted.cox.estimates),
                "aalen": _in_log_odds(fitted.aalen, matrix, fitted.aalen.estimates[0, 1:]),
            }.items():
                parts[name].append(fitted.design.by_feature(terms).set_axis(rows.index[mask]))
        return {name: pd.concat(frames) for name, frames in parts.items()}

    def coefficients(self) -> Iterator[pd.DataFrame]:
        for landmark, fitted in self._regressions.items():
            place = {"landmark": landmark, "is_pooled": landmark == self._landmarks.pooled_from}
            columns, scales = fitted.design.columns, fitted.design.scales
            cox, aalen = fitted.cox, fitted.aalen
            yield tested(columns, cox.estimates / scales, cox.standard_errors / scales).assign(
                model="cox", **place
            )
            columns, scales = [Column("baseline"), *columns], np.r_[1, scales]
            for time, estimates in enumerate(aalen.estimates):
                errors = aalen.standard_errors[time]
                yield tested(columns, estimates / scales, errors / scales).assign(
                    model="aalen", semesters_ahead=time + 1, **place
                )


def survival_coefficients(fits: pd.DataFrame) -> pa.Table:
    models = stored_fits(fits).values()
    return typed((frame for model in models for frame in model.coefficients()), _COEFFICIENTS)


def _regress(rows: pd.DataFrame, features: Features) -> _Regressions:
    last_time = min(HORIZON, longest_follow_up(rows))
    followed = rows["semesters_followed"].to_numpy(int).clip(max=last_time)
    to_dropout = rows["semesters_to_dropout"].to_numpy()
    design = LinearDesign(rows, features)
    spells = Spells(
        design.transform(rows),
        durations=np.fmin(to_dropout, followed).astype(int),
        events=to_dropout <= followed,
        students=pd.factorize(rows["student_id"])[0],
    )
    return _Regressions(design, Cox(spells, design.penalty), Aalen(spells, design.penalty))


def _in_log_odds(regression: Cox | Aalen, matrix: np.ndarray, slopes: np.ndarray) -> np.ndarray:
    """A regression's terms, scaled to add up to the change in log odds from an average student."""
    with_average = np.vstack([matrix, np.zeros(matrix.shape[1])])
    *students, average = log_odds(1 - regression.survival(with_average)[:, 0])
    total = matrix @ slopes
    scale = (np.array(students) - average) / np.where(total == 0, 1, total)
    return np.asarray(matrix * slopes * scale[:, None])


def tested(columns: list[Column], estimates: np.ndarray, errors: np.ndarray) -> pd.DataFrame:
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
