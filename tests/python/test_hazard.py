"""The hazard model and the blend, on students whose true chances are known."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit

from retention.models.blend import blend_scores, fit_blends
from retention.models.fits import history_at
from retention.models.hazard import HazardModel
from retention.models.scores import DROPOUT_BY

NOW = 20


def students(hazards, semesters, rng):
    """Each drops out at a constant hazard, and graduates after four semesters otherwise."""
    to_dropout = rng.geometric(hazards).astype(float)
    return pd.DataFrame(
        {
            "student_id": np.arange(len(hazards)).astype(str),
            "semester_index": semesters,
            "semester_number": 1,
            "freshman_stage": None,
            "left_next_semester": (to_dropout == 1) | (rng.random(len(hazards)) < 0.1),
            "dropped_out": None,
            "dropped_out_within_two_years": None,
            "semesters_to_dropout": np.where(to_dropout <= 4, to_dropout, np.nan),
            "semesters_to_degree": np.where(to_dropout <= 4, np.nan, 4),
            "is_dropout_by_rule": False,
        }
    )


@pytest.fixture(scope="module")
def history():
    rng = np.random.default_rng(0)
    is_struggling = rng.random(20_000) < 0.5
    rows = students(np.where(is_struggling, 0.3, 0.1), rng.integers(0, NOW, 20_000), rng)
    return history_at(
        rows.assign(is_struggling=is_struggling), {"is_struggling": "number"}, NOW, 10
    )


def scored(model):
    now = {"is_struggling": [False, True], "semester_number": 1, "semester_index": NOW}
    return model.score(pd.DataFrame(now))["hazard"]


def test_graduation_competes_with_dropout_and_censoring_biases_neither(history):
    risks, stays = scored(HazardModel(history)), np.array([0.9, 0.7])
    for ahead, column in enumerate(DROPOUT_BY, 1):
        assert list(risks[column]) == pytest.approx(1 - stays ** min(ahead, 4), abs=0.04)
    assert list(risks["graduating"]) == pytest.approx(stays**4, abs=0.04)
    assert list(risks["leaving"]) == pytest.approx(1 - 0.9 * stays, abs=0.04)


def test_a_feature_on_trial_can_be_left_out(history):
    risks = scored(HazardModel(history, without={"is_struggling"}))
    assert (risks.nunique() == 1).all()


def curves(rows, model, hazards):
    risks = 1 - (1 - hazards[:, None]) ** np.arange(1, 9)
    scores = rows.assign(model=model, leaving=hazards, undecided=0.0)
    return scores.join(pd.DataFrame(risks, columns=DROPOUT_BY)).assign(graduating=1 - risks[:, -1])


@pytest.fixture(scope="module")
def blend():
    """Cox is right, Aalen is noise, and the hazard model is noisy and too high."""
    rng = np.random.default_rng(0)
    truth = expit(rng.normal(-2, 1, 30_000))
    rows = students(truth, rng.integers(NOW - 4, NOW + 1, len(truth)), rng)
    scores = pd.concat(
        [
            curves(rows, "hazard", expit(logit(truth) + rng.normal(0.5, 1, len(truth)))),
            curves(rows, "cox", truth),
            curves(rows, "aalen", rng.permutation(truth)),
        ]
    )
    replay = pd.DataFrame({"semester_index": [NOW - 4, NOW], "first_evidence_index": NOW - 6})
    return scores.assign(truth=pd.Series(truth)), replay.assign(is_reported=True)


def test_a_model_gets_weight_only_where_it_has_helped(blend):
    weights = fit_blends(*blend).to_pandas().query("students == 'others' and part == 'dropout_now'")
    weights = weights.set_index(["semester_index", "model"])["weight"]
    assert weights[NOW - 4].to_dict() == {"hazard": 0.6, "logistic": 0.4, "cox": 0, "aalen": 0}
    assert weights[NOW, "cox"] > 0.85
    assert weights[NOW, "aalen"] < 0.05


def test_the_blend_is_calibrated_and_leaves_room_for_graduation(blend):
    scores, _ = blend
    combined = blend_scores(fit_blends(*blend).to_pandas(), scores).to_pandas()
    combined = combined.merge(scores[["student_id", "truth"]]).query("semester_index == @NOW")
    assert abs(combined["dropout_by_1"] - combined["truth"]).mean() < 0.015
    assert abs(1 - (1 - combined["truth"]) ** 4 - combined["dropout_by_4"]).mean() < 0.03
    assert list(combined["graduating"]) == pytest.approx(list(1 - combined["dropout_by_8"]))


def test_the_blend_ignores_dropouts_that_are_not_yet_known(blend):
    rows, replay = blend
    is_future = rows["semester_index"] + rows["semesters_to_dropout"] + 1 > NOW
    hidden = rows.assign(semesters_to_dropout=rows["semesters_to_dropout"].mask(is_future))
    assert is_future.any()
    assert fit_blends(hidden, replay).equals(fit_blends(*blend))
