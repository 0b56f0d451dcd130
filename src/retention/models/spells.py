"""What a survival regression learns from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd


@dataclass(frozen=True)
class Spells:
    """Centred covariates, whole-number durations from 1, and whether each ended in the event."""

    matrix: np.ndarray
    durations: np.ndarray
    events: np.ndarray
    students: np.ndarray

    @cached_property
    def has_repeated_students(self) -> bool:
        return len(pd.unique(self.students)) < len(self.students)

    def risk_sets(self) -> list[tuple[np.ndarray, np.ndarray]]:
        """For every time, with or without an event: who is at risk, and whose event it is."""
        return [
            (self.durations >= time, self.events & (self.durations == time))
            for time in range(1, self.durations.max() + 1)
        ]

    def standard_errors(self, influence: np.ndarray) -> np.ndarray:
        """From each row's pull on the estimates, treating one student's rows as one observation."""
        if self.has_repeated_students:
            influence = pd.DataFrame(influence).groupby(self.students, sort=False).sum().to_numpy()
        return np.asarray(np.linalg.norm(influence, axis=0))
