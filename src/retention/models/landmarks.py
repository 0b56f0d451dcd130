"""Splits students by semester number, so that each stage of study has a model of its own."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from retention.models.fits import FEWEST_LEAVERS, TooLittleHistory, require_both_outcomes

# Each semester of a four-year degree is a stage of its own.
_LAST_LANDMARK = 9
# With less, a model has seen neither season twice, nor any student past the first year and a half.
_FEWEST_SEMESTERS = 4
_FEWEST_FOLLOWED = 50


class Landmarks:
    """Semester numbers 1, 2, ... up to `pooled_from`, which takes in all later ones.

    Pooling starts as late as leaves every landmark enough leavers and stayers.
    """

    def __init__(self, training: pd.DataFrame, left: np.ndarray) -> None:
        semesters = training["semester_index"].nunique()
        if semesters < _FEWEST_SEMESTERS:
            raise TooLittleHistory(
                f"it needs {_FEWEST_SEMESTERS} semesters with known outcomes, and has {semesters}"
            )
        require_both_outcomes(int(left.sum()), len(left), "students")
        numbers = training["semester_number"].to_numpy()

        def fewest_of_either(pooled_from: int) -> int:
            cells = 2 * (numbers.clip(max=pooled_from) - 1) + left
            return int(np.bincount(cells, minlength=2 * pooled_from).min())

        self.pooled_from = max(
            last
            for last in range(1, _LAST_LANDMARK + 1)
            if fewest_of_either(last) >= FEWEST_LEAVERS
        )

    def split(self, rows: pd.DataFrame) -> Iterator[tuple[int, np.ndarray]]:
        """Each landmark that has rows, with their mask."""
        landmarks = rows["semester_number"].to_numpy().clip(max=self.pooled_from)
        for landmark in np.unique(landmarks):
            yield int(landmark), landmarks == landmark

    def __str__(self) -> str:
        return f"by semester number, pooled from {self.pooled_from}"


def longest_follow_up(rows: pd.DataFrame) -> int:
    """The semesters for which enough of these rows were followed. Later risks are unknown."""
    return int(np.sort(rows["semesters_followed"])[-_FEWEST_FOLLOWED])


def at_risk_of_dropout(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows whose `dropped_out` is known and was not settled by rule."""
    return rows[(rows["semesters_followed"] > 0) & ~rows["is_dropout_by_rule"]]
