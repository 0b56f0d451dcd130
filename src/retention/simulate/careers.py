"""What simulated students do, semester by semester."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from retention.simulate.entrants import MAJORS

# Log hazard ratios of dropping out, which tests expect the models to find.
PLANTED_EFFECTS = {
    "is_first_generation": 0.80,
    "is_commuter": 0.90,
    "is_early_decision": -0.80,
    "was_waitlisted": 0.50,
    "is_athlete": 0.0,
}
# By semester number. Set so that attrition matches the figures in the two studies.
_LOG_BASELINE_HAZARD = np.array([-4.38, -4.08, -4.5, -3.95, -4.5, -4.25, -4.9])
_EFFECT_OF_LAST_GPA = -1.15
_EFFECT_OF_CURRENT_GPA = -0.7
_EFFECT_OF_COMMITMENT = -0.15
_TYPICAL_GPA = 3.0

COURSE_CREDITS = 3
_DEGREE_CREDITS = 120
_MOST_COURSES = 6


@dataclass(frozen=True)
class Careers:
    """Rows name a student by position in the entrants, and a term by semester and `is_summer`."""

    enrollments: pd.DataFrame
    courses: pd.DataFrame
    degrees: pd.DataFrame
    departures: pd.DataFrame


def run_careers(entrants: pd.DataFrame, last_semester: int, rng: np.random.Generator) -> Careers:
    college = _College(entrants, rng)
    for semester in range(entrants["entry_semester"].min(), last_semester + 1):
        college.run_semester(semester)
    logs = (college.enrollments, college.courses, college.degrees, college.departures)
    return Careers(*(pd.concat(log, ignore_index=True) for log in logs))


class _College:
    def __init__(self, entrants: pd.DataFrame, rng: np.random.Generator) -> None:
        self.rng = rng
        self.trait = {str(name): column.to_numpy() for name, column in entrants.items()}
        self.planted = sum(effect * self.trait[name] for name, effect in PLANTED_EFFECTS.items())
        self.next_semester = self.trait["entry_semester"].astype(float)
        self.major = self.trait["major_number"].copy()
        self.credits = self.trait["transfer_credits"].copy()
        self.semesters = np.zeros(len(entrants), int)
        self.last_gpa = np.full(len(entrants), _TYPICAL_GPA)
        self.form = np.zeros(len(entrants))
        self.enrollments: list[pd.DataFrame] = []
        self.courses: list[pd.DataFrame] = []
        self.degrees: list[pd.DataFrame] = []
        self.departures: list[pd.DataFrame] = []

    def run_semester(self, semester: int) -> None:
        who = np.flatnonzero(self.next_semester == semester)
        self.semesters[who] += 1
        self.form[who] = 0.6 * self.form[who] + self.rng.normal(0, 0.3, len(who))
        switchers = self._some(who[self.semesters[who] > 1], 0.04)
        self.major[switchers] = self.rng.choice(len(MAJORS), len(switchers), p=MAJORS["share"])
        load = self.rng.choice([4, 5, 6], len(who), p=[0.12, 0.66, 0.22])
        gpa = self._study(who, load - 2 * self.trait["is_part_time"][who], semester, False)
        gpa = np.where(np.isnan(gpa), self.last_gpa[who], gpa)

        leaves = self.rng.random(len(who)) < self._chance_of_leaving(who, gpa)
        self.last_gpa[who] = gpa
        self.next_semester[who] = semester + 1
        self.next_semester[self._some(who, 0.008)] = semester + 2
        leavers = who[leaves & (self.credits[who] < _DEGREE_CREDITS)]
        self._depart(leavers, semester)
        self._graduate(who, semester, False)

        if semester % 2:
            summer = self._some(who[self.next_semester[who] == semester + 1], 0.18)
            self._study(summer, self.rng.integers(1, 3, len(summer)), semester, True)
            self._graduate(summer, semester, True)

    def _some(self, who: np.ndarray, share: float) -> np.ndarray:
        return np.asarray(who[self.rng.random(len(who)) < share])

    def _study(
        self, who: np.ndarray, load: np.ndarray, semester: int, is_summer: bool
    ) -> np.ndarray:
        """Records a term's courses and returns its GPAs, missing for those with no grade."""
        shape = (len(who), _MOST_COURSES)
        level = (
            3.05
            + 0.48 * self.trait["ability"][who]
            + 0.26 * self.trait["commitment"][who]
            + MAJORS["grade_shift"].to_numpy()[self.major[who]]
            + self.form[who]
            - self.rng.exponential(1.2, len(who)) * (self.rng.random(len(who)) < 0.06)
        )
        points = (level[:, None] + self.rng.normal(0, 0.6, shape)).round().clip(0, 4).astype(int)
        is_taken = np.arange(_MOST_COURSES) < load[:, None]
        is_graded = is_taken & (self.rng.random(shape) > np.where(points < 2, 0.12, 0.01))
        with np.errstate(invalid="ignore"):
            gpa = ((points * is_graded).sum(axis=1) / is_graded.sum(axis=1)).round(2)
        is_passed = is_graded & (points > 0)
        earned = COURSE_CREDITS * is_passed.sum(axis=1)
        self.credits[who] += earned

        # These logs hold most of the simulation's memory, so their columns are narrow.
        term = {"semester": np.int16(semester), "is_summer": is_summer}
        self.enrollments.append(
            pd.DataFrame(
                {
                    "student": who.astype(np.int32),
                    **term,
                    "major_number": self.major[who].astype(np.int8),
                    "credits_attempted": COURSE_CREDITS * load,
                    "credits_earned": earned.astype(np.int16),
                    "term_gpa": gpa,
                }
            )
        )
        row, slot = np.nonzero(is_taken)
        course_number = 100 + 10 * self.semesters[who][row] + slot
        self.courses.append(
            pd.DataFrame(
                {
                    "student": who[row].astype(np.int32),
                    **term,
                    "course_number": course_number.astype(np.int16),
                    "points": np.where(is_graded, points, -1)[is_taken].astype(np.int8),
                }
            )
        )
        return np.asarray(gpa)

    def _chance_of_leaving(self, who: np.ndarray, gpa: np.ndarray) -> np.ndarray:
        stage = self.semesters[who].clip(max=len(_LOG_BASELINE_HAZARD)) - 1
        log_hazard = (
            _LOG_BASELINE_HAZARD[stage]
            + np.asarray(self.planted)[who]
            + MAJORS["log_hazard"].to_numpy()[self.major[who]]
            + _EFFECT_OF_COMMITMENT * self.trait["commitment"][who]
            + _EFFECT_OF_LAST_GPA * (self.last_gpa[who] - _TYPICAL_GPA)
            + _EFFECT_OF_CURRENT_GPA * (gpa - _TYPICAL_GPA)
        )
        return np.asarray(1 - np.exp(-np.exp(log_hazard)))

    def _depart(self, leavers: np.ndarray, semester: int) -> None:
        self.next_semester[leavers] = np.inf
        returners = self._some(leavers, 0.08)
        self.next_semester[returners] = semester + self.rng.integers(3, 7, len(returners))
        self.departures.append(pd.DataFrame({"student": leavers, "semester": semester}))

    def _graduate(self, who: np.ndarray, semester: int, is_summer: bool) -> None:
        done = who[self.credits[who] >= _DEGREE_CREDITS]
        self.next_semester[done] = np.inf
        self.degrees.append(
            pd.DataFrame(
                {
                    "student": done,
                    "semester": semester,
                    "is_summer": is_summer,
                    "major_number": self.major[done],
                }
            )
        )
