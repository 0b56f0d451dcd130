import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm

from retention.models.performance import measure_performance


def measured(risk, happened, duration=np.nan):
    scores = pd.DataFrame({"risk": risk, "happened": happened, "duration": duration})
    scores = scores.assign(student_id=scores.index, semester_index=1)
    scores = scores.assign(model="cox", population="everyone", outcome="dropped_out")
    return measure_performance(scores).to_pandas().set_index("metric")


def test_metrics_worked_by_hand():
    counts = [15, 5, 10, 70]
    happened = np.repeat([True, False, True, False], counts)
    risk = np.repeat([0.6, 0.6, 0.1, 0.1], counts)
    values = measured(risk, happened, np.where(happened, 1, 4))["value"]
    auc = (15 / 25 + 70 / 75) / 2
    assert values.to_dict() == pytest.approx(
        {
            "roc_auc": auc,
            "pr_auc": 0.6 * 0.75 + 0.4 * 0.25,
            "f1": 2 * 15 / (20 + 25),
            "accuracy": 0.85,
            "concordance": auc,
        }
    )


def test_too_few_leavers_give_no_figure():
    assert measured(np.linspace(0, 1, 100), np.arange(100) > 90)["value"].isna().all()


def test_intervals_cover_the_true_roc_auc():
    rng = np.random.default_rng(0)
    happened = np.arange(400) < 80
    results = pd.DataFrame(
        measured(norm.cdf(rng.normal(happened)), happened).loc["roc_auc"] for _ in range(40)
    )
    truth = norm.cdf(1 / np.sqrt(2))
    assert ((results["value_lower"] < truth) & (truth < results["value_upper"])).mean() >= 0.85
    assert (results["value_upper"] - results["value_lower"]).mean() < 0.16
