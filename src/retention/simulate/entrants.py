"""Who enters the simulated college."""

import numpy as np
import pandas as pd
from scipy.special import expit

# Marks the records as simulated wherever they are copied.
ID_PREFIX = "SIMULATED-"
MAJORS = pd.DataFrame(
    [
        ("Business", "52.0201", "Management", 0.17, -0.15, 0.10),
        ("Psychology", "42.0101", "Behavioral Sciences", 0.12, 0.05, 0.10),
        ("Biology", "26.0101", "Science", 0.12, 0.10, -0.15),
        ("Communication", "09.0101", "Communication and Arts", 0.10, 0.00, 0.15),
        ("Computer Science", "11.0701", "Computing and Engineering", 0.10, -0.10, -0.10),
        ("Information Technology", "11.0103", "Computing and Engineering", 0.09, -0.50, 0.05),
        ("Mechanical Engineering", "14.1901", "Computing and Engineering", 0.08, -0.10, -0.20),
        ("English", "23.0101", "Liberal Arts", 0.07, 0.20, 0.10),
        ("Studio Art", "50.0702", "Communication and Arts", 0.06, 0.25, 0.15),
        ("Mathematics", "27.0101", "Science", 0.05, 0.15, -0.10),
        ("Physics", "40.0801", "Science", 0.04, 0.55, -0.20),
    ],
    columns=["major", "cip_code", "school", "share", "log_hazard", "grade_shift"],
)
_RACES = {"White": 0.58, "Hispanic": 0.16, "Black": 0.11, "Asian": 0.10, "Two or more": 0.05}


def draw_entrants(count: int, falls: range, rng: np.random.Generator) -> pd.DataFrame:
    """One row per student. No college would see `ability` or `commitment`."""

    def chance(probability: float | np.ndarray) -> np.ndarray:
        return np.asarray(rng.random(count) < probability)

    def noise(scale: float) -> np.ndarray:
        return rng.normal(0, scale, count)

    ability = noise(1)
    is_transfer = chance(0.14)
    is_first_generation = chance(expit(-1.1 - 0.3 * ability))
    is_pell = chance(np.where(is_first_generation, 0.5, 0.18))
    is_international = chance(0.04)
    distance = np.where(is_international, rng.uniform(2000, 7000, count), np.exp(4.2 + noise(1.1)))
    hs_gpa = (3.3 + 0.32 * ability + noise(0.25)).clip(1.8, 4).round(2)
    aptitude = 0.7 * ability + noise(0.7)
    application = rng.choice(4, count, p=[0.5, 0.33, 0.1, 0.07])
    starts_in_spring = chance(np.where(is_transfer, 0.35, 0.03))
    return pd.DataFrame(
        {
            "student_id": _texts(np.arange(1, count + 1), ID_PREFIX + "{:06}"),
            "entry_semester": rng.choice(falls, count) + starts_in_spring,
            "ability": ability,
            "commitment": noise(1),
            "major_number": rng.choice(len(MAJORS), count, p=MAJORS["share"]),
            "is_part_time": chance(np.where(is_transfer, 0.15, 0.04)),
            "is_commuter": chance(np.where(distance < 30, 0.7, np.where(is_transfer, 0.4, 0.05))),
            "entry_type": _texts(np.where(is_transfer, "transfer", "first_time")),
            "credential_sought": _texts(np.where(chance(0.005), "none", "bachelor")),
            "sex": _texts(np.where(chance(0.55), "Female", "Male")),
            "race": _texts(rng.choice(list(_RACES), count, p=list(_RACES.values()))),
            "age_at_entry": 18 + rng.poisson(0.2, count) + is_transfer * rng.geometric(0.3, count),
            "is_international": is_international,
            "is_first_generation": is_first_generation,
            "hs_gpa": hs_gpa,
            "hs_tier": (3 - 0.4 * ability + noise(1)).round().clip(1, 5),
            "high_school_code": _texts(rng.integers(330_000, 330_400, count)),
            "sat_math": (590 + 70 * aptitude + noise(40)).round(-1).clip(200, 800),
            "sat_verbal": (590 + 65 * aptitude + noise(40)).round(-1).clip(200, 800),
            "act_composite": (24 + 4 * aptitude + noise(1.5)).round().clip(9, 36),
            "took_ap_courses": chance(expit(0.2 + ability)),
            "is_early_action": application == 1,
            "is_early_decision": application == 2,
            "is_early_deferral": application == 3,
            "was_waitlisted": chance(expit(-2.8 - 0.6 * ability)),
            "is_athlete": chance(0.12),
            "home_zip": _texts(rng.integers(1001, 15_000, count), "{:05}"),
            "distance_miles": distance.round(),
            "transfer_credits": is_transfer * 3 * rng.integers(5, 21, count),
            "merit_amount": ((hs_gpa - 3.1) * 9000).round(-2).clip(0),
            "aid_rating": (2.3 + 1.8 * is_pell + noise(0.9)).round().clip(1, 5),
            "filed_fafsa": ~is_international & (is_pell | chance(0.7)),
            "is_pell": is_pell & ~is_international,
        }
    )


def _texts(values: np.ndarray, style: str = "{}") -> np.ndarray:
    """Equal values share one string, where pandas would make one for each student."""
    distinct, positions = np.unique(values, return_inverse=True)
    return np.array([*map(style.format, distinct.tolist())], object).take(positions)
