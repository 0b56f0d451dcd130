import numpy as np
import pandas as pd
import pytest
from warehouse import PROJECT

from retention.models.feature_checks import measure_features

ROWS = 18_000
RNG = np.random.default_rng(0)
NOISE = RNG.normal(size=ROWS)
SEMESTER = np.arange(ROWS) % 9
NUMBER = RNG.integers(1, 9, ROWS)
LEFT = RNG.random(ROWS) < 0.1
LISTED = pd.read_csv(PROJECT / "seeds/feature_labels.csv").query("feature == 'campus'")
LISTED = LISTED.assign(feature="x")


def measured(values, numbers=NUMBER):
    inputs = pd.DataFrame({"semester_index": SEMESTER, "semester_number": numbers, "x": values})
    known = pd.Series(LEFT, dtype="boolean").mask(SEMESTER == 8)
    inputs = inputs.assign(student_id=inputs.index, is_dropout_by_rule=False, dropped_out=known)
    inputs = inputs.assign(left_next_semester=known, dropped_out_within_two_years=np.nan)
    replay = pd.DataFrame({"semester_index": [8], "fit_index": [8], "training_years": [10]})
    groups = inputs.assign(stage=numbers.clip(max=3)).groupby(["semester_index", "stage"])
    counts = groups["x"].agg(filled_x="count", students="size").reset_index()
    return measure_features(inputs, counts, LISTED, replay).to_pylist()[0]


@pytest.mark.parametrize(
    ("is_filled", "empty_for"),
    [
        (SEMESTER >= 0, None),
        (SEMESTER < 8, "current students"),
        (SEMESTER < 4, "current students"),
        ((SEMESTER < 8) | (NOISE > 2), "current students"),
        ((SEMESTER < 8) & (NOISE > 1.5), "current students"),
        ((SEMESTER < 8) | (NUMBER > 1), "first-semester students"),
        (SEMESTER % 2 == 1, None),
        (SEMESTER >= 7, None),
        (SEMESTER < 0, None),
    ],
)
def test_a_feature_is_empty_only_if_this_season_used_to_have_it(is_filled, empty_for):
    assert measured(np.where(is_filled, NOISE, np.nan))["empty_for"] == empty_for


@pytest.mark.parametrize(
    "leak",
    [
        LEFT,
        LEFT * 4 + NOISE,
        np.where(LEFT & (NOISE > 0), "moved away", None),
        np.where(LEFT, np.nan, NOISE),
        ~LEFT & (NOISE > 0),
        np.where(LEFT, 0, NOISE),
    ],
    ids=["copy", "noisy", "exit_reason", "next_gpa", "graduated", "middle_value"],
)
def test_a_leak_of_any_shape_has_a_large_odds_ratio(leak):
    assert measured(leak)["odds_ratio"] > 20


@pytest.mark.parametrize(
    "honest",
    [NOISE, LEFT + NOISE, LEFT & (NOISE > 1.5), RNG.integers(0, 2000, ROWS).astype(str), 1],
    ids=["noise", "strong", "rare_and_decisive", "many_levels", "constant"],
)
def test_an_honest_feature_has_a_small_one(honest):
    assert measured(honest)["odds_ratio"] < 10


def test_a_skipped_intake_empties_nothing():
    numbers = np.where((SEMESTER == 8) & (NUMBER == 2), 3, NUMBER)
    assert measured(np.where(numbers > 1, NOISE, np.nan), numbers)["empty_for"] is None


def test_shifts_and_new_values_are_measured():
    assert measured(NOISE + (SEMESTER == 8))["shift"] == pytest.approx(1, abs=0.1)
    majors = measured(np.where((SEMESTER == 8) & (NUMBER == 1), "New", "Old"))
    assert majors["students_with_new_value"] == ((SEMESTER == 8) & (NUMBER == 1)).sum()
    assert majors["shift"] == pytest.approx(1 / 8, abs=0.03)


def test_a_date_has_no_kind():
    assert measured(pd.Timestamp("2020-01-01"))["kind"] is None
