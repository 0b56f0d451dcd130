"""Chen's samples: entrants seen through their first semesters, as published or as deployable."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from retention.models.design import LinearDesign, kinds_of
from retention.models.fits import require_both_outcomes
from retention.models.spells import Spells

_AT_ENTRY = ["entry_year", "hs_gpa", "aptitude_score", "sat_math", "sat_verbal"]
_AT_ENTRY += ["age_at_entry", "age_band", "sex", "race"]
_NEVER = 10_000


class Window(NamedTuple):
    """Semesters are counted from the test class's first, which is 0."""

    semesters: int
    uses_future_information: bool
    uses_duration: bool = False
    cut_off: int = _NEVER

    @property
    def last_training_outcome(self) -> int:
        if self.uses_future_information:
            return self.cut_off
        # A dropout is known two censuses on. The prediction is made at the census after the window.
        return min(self.cut_off + 1, self.semesters) - 2

    @property
    def origin(self) -> int:
        """The semesters that every student in the sample has behind them."""
        return 0 if self.uses_future_information else self.semesters


class Sample:
    """`rows` has a student's predictors, and `spells` how far their outcome is known."""

    def __init__(self, semesters: pd.DataFrame, window: Window, is_test: bool) -> None:
        self._last_outcome = _NEVER if is_test else window.last_training_outcome
        self._origin = window.origin
        seen = semesters[
            ((semesters["entered"] == 0) == is_test) & (semesters["semester"] <= self._last_outcome)
        ].sort_values(["student_id", "semester_number"])
        spells = seen.groupby("student_id").agg(
            duration=("semester_number", "max"),
            entered=("entered", "first"),
            dropped_out=("dropped_out", "max"),
            graduated=("graduated", "max"),
        )
        self.spells = spells[spells["duration"] > window.origin]
        self.rows = _predictors(seen, window, self.spells)

    def dropped_out_by(self, horizon: int) -> pd.Series:
        """For those whose outcome is settled, in classes that have had time to get there."""
        spells = self.spells
        is_settled = spells["dropped_out"] | spells["graduated"] | (spells["duration"] >= horizon)
        has_had_time = spells["entered"] + horizon - 1 <= self._last_outcome
        return (spells["dropped_out"] & (spells["duration"] <= horizon))[is_settled & has_had_time]

    def design(self, predictors: list[str] | None = None) -> LinearDesign:
        require_both_outcomes(self.spells["dropped_out"].sum(), len(self.spells), "entrants")
        return LinearDesign(self.rows, kinds_of(self.rows[predictors or self.rows.columns]))

    def to_spells(self, design: LinearDesign) -> Spells:
        """Graduates are censored, as in the paper."""
        return Spells(
            design.transform(self.rows),
            self.spells["duration"].to_numpy(int) - self._origin,
            self.spells["dropped_out"].to_numpy(bool),
            np.arange(len(self.rows)),
        )


def _predictors(seen: pd.DataFrame, window: Window, spells: pd.DataFrame) -> pd.DataFrame:
    def semester(number: int) -> pd.DataFrame:
        rows = seen[seen["semester_number"] == number]
        return rows.set_index("student_id").reindex(spells.index)

    rows = semester(1)[_AT_ENTRY]
    for number in range(1, window.semesters + 1):
        results = semester(number)[["gpa", "credits"]].astype(float)
        # Only as published does a sample hold students who are already gone.
        rows = rows.join(
            results.mask(spells["duration"] < number, 0, axis=0).add_suffix(f"_{number}")
        )
    in_window = seen[seen["semester_number"] <= window.semesters]
    rows["major"] = in_window.groupby("student_id")["major"].last()
    if window.uses_future_information:
        duration = spells["duration"]
    else:
        now = semester(window.semesters + 1)
        rows["credits_now"], duration = now["credits"], now["semester"] - now["entered"]
    return rows.assign(duration=duration) if window.uses_duration else rows
