"""The fitted models, on made-up `model_inputs`."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from retention.models import two_stage
from retention.models.classifier import TunedClassifier
from retention.models.fits import TooLittleHistory, history_at, stored_fits
from retention.models.hazard import HazardModel
from retention.models.landmarks import Landmarks
from retention.models.logistic import LogisticModel
from retention.models.replay import fit_each_fall
from retention.models.scores import log_odds
from retention.models.survival import SurvivalModel
from retention.models.two_stage import TwoStageModel, score_freshmen

FEATURES = {"hs_gpa": "number", "aid": "number"}
FEATURE_TABLE = pd.DataFrame({"position": [1, 2], "feature": [*FEATURES], "kind": "number"})


def freshmen(classes, now, size=500):
    """Classes enter in semesters 0, 2, 4, ... and a low high school GPA makes leaving likelier."""
    rng = np.random.default_rng(0)
    count = classes * size
    fall = pd.DataFrame(
        {
            "student_id": np.arange(count).astype(str),
            "semester_index": 2 * (np.arange(count) // size),
            "hs_gpa": rng.normal(size=count),
            "aid": np.where(rng.random(count) < 0.2, np.nan, rng.normal(size=count)),
            "freshman_stage": "fall",
            "semester_number": 1,
        }
    )
    fall["left_next_semester"] = rng.random(count) < expit(-2 - fall["hs_gpa"])
    spring = fall[~fall["left_next_semester"]].assign(freshman_stage="spring", semester_number=2)
    spring["semester_index"] += 1
    spring["left_next_semester"] = rng.random(len(spring)) < expit(-2 - spring["hs_gpa"])
    rows = pd.concat([fall, spring], ignore_index=True).query("semester_index <= @now")
    left = rows["left_next_semester"].astype("boolean").mask(rows["semester_index"] == now)
    followed = now - rows["semester_index"] - 1
    return rows.assign(
        left_next_semester=left,
        dropped_out=None,
        dropped_out_within_two_years=None,
        semesters_to_degree=np.nan,
        semesters_to_dropout=np.where(left.fillna(False) & (followed > 0), 1, np.nan),
        started_before_records=False,
        is_dropout_by_rule=False,
    )


def fitted(inputs, now):
    replay = pd.DataFrame({"fit_index": [now - now % 2], "training_years": [10]})
    return fit_each_fall({"two_stage": TwoStageModel}, inputs, FEATURE_TABLE, replay).to_pandas()


def scored(inputs, now):
    fall = now - now % 2
    rows = inputs[inputs["semester_index"] >= fall - 2]
    rows = rows.assign(fit_index=fall, is_test_class=rows["semester_index"] < fall)
    return score_freshmen(fitted(inputs, now), rows).to_pandas()


def test_spring_takes_the_fall_error_of_students_who_stayed():
    inputs = freshmen(4, now=7)
    scores = (
        scored(inputs, 7).merge(inputs).set_index(["freshman_stage", "student_id"]).sort_index()
    )
    fall, spring = scores.loc["fall"], scores.loc["spring"]
    error = (fall["left_next_semester"].astype(float) - fall["probability"]).abs()
    assert fall["fall_error"].equals(error)
    assert spring["fall_error"].equals(fall["probability"][spring.index])
    assert spring["probability"].corr(spring["hs_gpa"]) < -0.7


def test_the_fall_error_is_unknown_at_the_fall_census():
    current = scored(freshmen(4, now=6), 6).query("not is_test_class")
    assert current["probability"].notna().all()
    assert current["fall_error"].isna().all()


def test_test_and_current_classes_shape_neither_imputation_nor_tuning():
    inputs = freshmen(4, now=6)
    is_changed = (inputs["semester_index"] >= 4) & (inputs["student_id"].astype(int) % 2 == 0)
    changed = inputs.copy()
    changed.loc[is_changed, ["hs_gpa", "aid"]] += 5
    changed.loc[is_changed & (inputs["semester_index"] < 6), "left_next_semester"] = True
    before, after = (scored(rows, 6) for rows in (inputs, changed))
    is_same_student = before["student_id"].astype(int) % 2 == 1
    assert after[is_same_student].equals(before[is_same_student])


def test_spring_trains_on_fall_errors_from_folds_that_did_not_see_the_student(monkeypatch):
    stages = []

    def recording(training, left, features):
        stages.append((training, features))
        return TunedClassifier(training, left, features)

    monkeypatch.setattr(two_stage, "TunedClassifier", recording)
    model = stored_fits(fitted(freshmen(4, now=6), 6))["two_stage"]
    (fall, _), (spring, spring_features) = stages
    assert "fall_error" in spring_features
    assert set(fall["semester_index"]) == {0, 2}
    stayed = ~fall["left_next_semester"].to_numpy(bool)
    assert list(spring["student_id"]) == list(fall["student_id"][stayed])
    assert list(spring["fall_error"]) == list(model.fall.out_of_fold[stayed])
    in_sample = model.fall.probabilities(fall)
    assert ((~stayed - model.fall.out_of_fold) ** 2).mean() > ((~stayed - in_sample) ** 2).mean()


def test_too_few_classes_give_null_probabilities_and_the_reason():
    inputs = freshmen(3, now=4)
    assert (
        "needs 2 entering classes before the test class, and has 1" in fitted(inputs, 4).reason[0]
    )
    scores = scored(inputs, 4)
    assert len(scores) and scores["probability"].isna().all()


def test_the_training_window_holds_whole_academic_years():
    rows = history_at(freshmen(5, now=9), FEATURES, fall=8, years=3).rows
    assert set(rows["semester_index"]) == set(range(2, 8))


def test_an_earlier_history_holds_only_what_was_known_then():
    inputs = freshmen(5, now=9)
    inputs.loc[inputs["semester_index"] == 2, "semesters_to_dropout"] = 3
    inputs["semesters_to_degree"] = 2
    by_semester = history_at(inputs, FEATURES, fall=4, years=10).rows.groupby("semester_index")
    assert by_semester["semesters_followed"].max().to_dict() == {0: 3, 1: 2, 2: 1, 3: 0}
    assert list(by_semester["semesters_to_dropout"].count() > 0) == [True, True, False, False]
    assert list(by_semester["semesters_to_degree"].count() > 0) == [True, True, False, False]


@pytest.mark.parametrize("family", [SurvivalModel, HazardModel])
def test_a_curve_ends_where_follow_up_ends(family):
    inputs = freshmen(4, now=6)
    model = family(history_at(inputs, FEATURES, fall=6, years=10))
    for risks in model.score(inputs.drop_duplicates("semester_number")).values():
        assert list(risks.filter(like="dropout_by").count(axis=1)) == [5, 4]


def test_once_students_have_graduated_every_stage_has_the_longest_hazard_curve():
    inputs = freshmen(4, now=6)
    graduates = (inputs["semester_number"] == 2) & (inputs.index % 10 == 0)
    inputs["semesters_to_degree"] = np.where(
        graduates & inputs["semesters_to_dropout"].isna(), 1, np.nan
    )
    model = HazardModel(history_at(inputs, FEATURES, fall=6, years=10))
    risks = model.score(inputs.drop_duplicates("semester_number"))["hazard"]
    assert list(risks.filter(like="dropout_by").count(axis=1)) == [5, 5]


@pytest.mark.parametrize("family", [SurvivalModel, HazardModel, LogisticModel])
def test_contributions_add_up_to_the_log_odds_of_dropout(family):
    inputs = freshmen(4, now=6)
    model = family(history_at(inputs, FEATURES, fall=6, years=10))
    students = inputs.query("semester_index == 6")
    for name, shares in model.contributions(students).items():
        odds = log_odds(model.score(students)[name]["dropout_by_1"].to_numpy())
        # The hazard model's clocks, which are the same for these students, have no column.
        assert (odds - shares.sum(axis=1)).std() < (0.1 if name == "hazard" else 1e-9)
        assert shares["hs_gpa"].corr(students["hs_gpa"]) < -0.8
        assert shares["aid"].std() < 0.3 * shares["hs_gpa"].std()


def test_landmarks_pool_from_the_first_that_has_too_few_leavers():
    rows = pd.DataFrame({"semester_number": np.repeat([1, 2, 3, 4], 100)})
    rows["semester_index"] = rows.index % 4
    leavers = np.repeat([40, 40, 20, 20], 100)
    landmarks = Landmarks(rows, np.asarray(rows.index % 100 < leavers))
    current = pd.DataFrame({"semester_number": [1, 3, 12]})
    assert {key: list(mask) for key, mask in landmarks.split(current)} == {
        1: [True, False, False],
        3: [False, True, True],
    }
    with pytest.raises(TooLittleHistory, match="has 4 and 396"):
        Landmarks(rows, np.asarray(rows.index < 4))
