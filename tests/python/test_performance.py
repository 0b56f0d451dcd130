import numpy as np
import pandas as pd
import pytest
from lifelines.utils import concordance_index
from scipy.special import expit
from scipy.stats import norm
from sklearn.metrics import average_precision_score, brier_score_loss, roc_auc_score

from retention.models.metrics import Tally, jackknife_groups, with_interval
from retention.models.performance import measure_performance


def tally(risks, left):
    return Tally(risks, left, jackknife_groups(pd.Index(np.arange(len(left)).astype(str))))


def test_metrics_worked_by_hand():
    counts = [15, 5, 10, 70]
    found = tally(np.repeat([0.6, 0.6, 0.1, 0.1], counts), np.repeat([1, 0, 1, 0], counts) == 1)
    metrics = found.ranking_metrics() | found.probability_metrics()
    assert {name: values[0] for name, values in metrics.items()} == pytest.approx(
        {
            "roc_auc": (15 / 25 + 70 / 75) / 2,
            "pr_auc": 0.6 * 0.75 + 0.4 * 0.25,
            "found_in_top_1": 0.75 / 25,
            "found_in_top_5": 3.75 / 25,
            "found_in_top_10": 7.5 / 25,
            "found_in_top_20": 15 / 25,
            "brier": (15 * 0.16 + 5 * 0.36 + 10 * 0.81 + 70 * 0.01) / 100,
            "calibration_gap": (0.15 + 4 * 0.025) / 5,
            "expected_rate": 0.2,
            "f1": 2 * 15 / (20 + 25),
            "accuracy": 0.85,
        }
    )


@pytest.mark.parametrize("seed", range(5))
def test_values_and_replicates_match_scikit_learn_and_lifelines(seed):
    rng = np.random.default_rng(seed)
    risks, groups = rng.random(300).round(1 + seed), rng.integers(0, 20, 300)
    times = rng.geometric(0.05 + risks / 3).astype(float)
    left = times <= 4
    found = Tally(risks, left, groups)
    for replicate, who in {0: groups >= 0, 4: groups != 3}.items():
        assert [
            found.roc_auc()[replicate],
            found.ranking_metrics()["pr_auc"][replicate],
            found.probability_metrics()["brier"][replicate],
            found.concordance(np.where(times < 7, times, np.nan))[replicate],
        ] == pytest.approx(
            [
                roc_auc_score(left[who], risks[who]),
                average_precision_score(left[who], risks[who]),
                brier_score_loss(left[who], risks[who]),
                concordance_index(times[who].clip(max=4), -risks[who], left[who]),
            ]
        )


def test_intervals_cover_the_true_roc_auc():
    rng, left = np.random.default_rng(0), np.arange(400) < 80
    _, lower, upper = np.transpose(
        [with_interval(tally(expit(rng.normal(left)), left).roc_auc()) for _ in range(300)]
    )
    truth = norm.cdf(1 / np.sqrt(2))
    assert ((lower < truth) & (truth < upper)).mean() == pytest.approx(0.95, abs=0.03)


def test_a_semester_is_reported_only_with_enough_leavers_and_a_score_for_everyone():
    outcomes = pd.DataFrame({"semester_index": np.repeat([1, 2, 3], 100), "freshman_stage": None})
    outcomes["student_id"] = (outcomes.index % 100).astype(str)
    outcomes["dropped_out"] = outcomes.index % 100 < np.repeat([30, 30, 9], 100)
    unknown = ["left_next_semester", "dropped_out_within_two_years", "semesters_to_dropout"]
    outcomes[unknown] = np.nan
    combined = outcomes.assign(model="combined", risk_dropout=0.1 + 0.5 * outcomes["dropped_out"])
    cox = outcomes.assign(model="cox", risk_dropout=0.3).drop(0)
    risks = pd.concat([combined, cox]).assign(risk_next_semester=np.nan, risk_two_years=np.nan)
    measured = measure_performance(risks, outcomes).to_pandas().fillna({"semester_index": 0})
    tested = measured.groupby("model")["semester_index"].agg(set).to_dict()
    assert tested == {"combined": {0, 1, 2}, "cox": {0, 2}}
    assert set(measured.query("model == 'combined' and semester_index == 0")["leavers"]) == {69}
    assert set(measured.query("metric == 'roc_auc_vs_combined'")["value"]) == {-0.5}
