"""Chen's samples and experiments, on made-up `int_chen_semesters`."""

import numpy as np
import pandas as pd
import pytest

from retention.studies.chen import run_chen
from retention.studies.windows import Sample, Window


def semesters(students):
    """From each student's entry, last semester number and ending."""
    rows = pd.DataFrame(students, columns=["entered", "duration", "ending"])
    rows = rows.rename_axis("student_id").reset_index().astype({"student_id": str})
    rows = rows.loc[rows.index.repeat(rows["duration"])].reset_index(drop=True)
    number = rows.groupby("student_id").cumcount() + 1
    is_last = number == rows["duration"]
    at_entry = ["entry_year", "hs_gpa", "aptitude_score", "sat_math", "sat_verbal"]
    return rows.assign(
        semester_number=number,
        semester=rows["entered"] + number - 1,
        dropped_out=is_last & (rows["ending"] == "dropout"),
        graduated=is_last & (rows["ending"] == "degree"),
        gpa=3.0,
        credits=15.0,
        **dict.fromkeys([*at_entry, "age_at_entry"], np.nan),
        **dict.fromkeys(["age_band", "sex", "race", "major"]),
    )


STUDENTS = semesters(
    [
        (-8, 1, "dropout"),
        (-8, 4, "dropout"),
        (-8, 3, "degree"),
        (-2, 3, "dropout"),
        (-2, 4, "dropout"),
        (-2, 8, "cut_off"),
        (0, 2, "dropout"),
        (0, 5, "dropout"),
        (0, 3, "cut_off"),
    ]
)


def labels(window, is_test=False):
    return Sample(STUDENTS, window, is_test).dropped_out_by(4).to_dict()


def test_as_published_learns_from_everyone_and_from_later_outcomes():
    window = Window(2, True, uses_duration=True)
    assert labels(window) == {"0": True, "1": True, "2": False, "3": True, "4": True, "5": False}
    assert labels(window, is_test=True) == {"6": True, "7": False}
    rows = Sample(STUDENTS, window, False).rows
    assert list(rows["gpa_2"]) == [0, 3, 3, 3, 3, 3]
    assert list(rows["duration"]) == [1, 4, 3, 3, 4, 8]


def test_deployable_keeps_students_still_there_and_outcomes_known_then():
    window = Window(2, False, uses_duration=True)
    # The class of -2 has an early dropout, but using it alone would overstate the rate.
    assert labels(window) == {"1": True, "2": False}
    assert labels(window, is_test=True) == {"7": False}
    sample = Sample(STUDENTS, window, False)
    assert list(sample.spells["duration"]) == [4, 3, 3, 3, 3]
    assert list(sample.spells["dropped_out"]) == [True, False, True, False, False]
    assert set(sample.rows["duration"]) == {2}


@pytest.mark.parametrize(
    ("window", "last"),
    [
        (Window(2, True, cut_off=4), 4),
        (Window(5, False, cut_off=1), 0),
        (Window(2, False, cut_off=5), 0),
    ],
)
def test_a_cut_off_never_takes_a_deployable_model_past_its_prediction(window, last):
    assert window.last_training_outcome == last


def test_neither_models_nor_thresholds_see_the_test_classes_outcomes():
    rng = np.random.default_rng(0)
    gpa, entered = rng.uniform(1, 4, 1500), rng.choice([-8, -6, 0], 1500)
    leaves = rng.random(1500) < 1 - gpa / 4
    experiment = {"experiment_number": [1], "window_semesters": 5, "cut_off": np.nan}
    experiment |= {"uses_future_information": False, "has_classifiers": True}
    experiment |= {"uses_duration": False, "predicts_semester": False}

    def results(leaves):
        rows = semesters(
            zip(entered, [6] * 1500, np.where(leaves, "dropout", "degree"), strict=True)
        )
        rows["gpa"] = gpa[rows["student_id"].astype(int)]
        table = run_chen(rows, pd.DataFrame(experiment)).to_pandas()
        return table.pivot(index="method", columns="metric", values="value")

    actual, flipped = results(leaves), results(leaves ^ (entered == 0))
    assert len(actual) == 7 and (actual["roc_auc"] > 0.65).all()
    assert list(actual["true_positives"]) == list(flipped["false_positives"])
    assert list(actual["roc_auc"]) == pytest.approx(list(1 - flipped["roc_auc"]))
