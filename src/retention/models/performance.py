"""How well scores did on students whose outcomes the models had not seen."""

from collections.abc import Callable

import numpy as np
import pandas as pd
import pyarrow as pa
from lifelines.utils import concordance_index
from scipy.stats import t as student_t
from sklearn.metrics import average_precision_score, roc_auc_score

from retention.models.tables import typed

_TEST = ["model", "population", "outcome", "semester_index"]
_FEWEST_OF_EITHER = 10
_JACKKNIFE_GROUPS = 20
_COLUMNS = {
    **dict.fromkeys(["model", "population", "outcome", "metric"], pa.string()),
    **dict.fromkeys(["semester_index", "students", "leavers"], pa.int32()),
    **dict.fromkeys(["value", "value_lower", "value_upper"], pa.float64()),
}

# A metric of the students in a mask.
Metric = Callable[[np.ndarray], float]


def measure_performance(test_scores: pd.DataFrame) -> pa.Table:
    measured = (
        _measure(scores.sort_values("student_id")).assign(**scores[_TEST].iloc[0])
        for _, scores in test_scores.groupby(_TEST)
    )
    return typed(measured, _COLUMNS)


def _measure(scores: pd.DataFrame) -> pd.DataFrame:
    left, risk = scores["happened"].to_numpy(bool), scores["risk"].to_numpy()
    durations = scores["duration"].to_numpy(float, na_value=np.nan)
    flagged = _expected_leavers(risk)
    metrics: dict[str, Metric] = {
        "roc_auc": lambda who: roc_auc_score(left[who], risk[who]),
        "pr_auc": lambda who: average_precision_score(left[who], risk[who]),
        "f1": lambda who: 2 * (left & flagged)[who].sum() / (left[who].sum() + flagged[who].sum()),
        "accuracy": lambda who: (left == flagged)[who].mean(),
    }
    if not np.isnan(durations).any():
        metrics["concordance"] = lambda who: concordance_index(
            durations[who], -risk[who], left[who]
        )
    table = pd.DataFrame({"metric": list(metrics), "students": len(left), "leavers": left.sum()})
    if min(left.sum(), (~left).sum()) >= _FEWEST_OF_EITHER:
        table[["value", "value_lower", "value_upper"]] = [
            _with_interval(metric, len(left)) for metric in metrics.values()
        ]
    return table


def _expected_leavers(risk: np.ndarray) -> np.ndarray:
    """Flags as many of the riskiest as are expected to leave: a cut-off that needs no outcomes."""
    flagged = np.zeros(len(risk), bool)
    flagged[np.argsort(-risk, kind="stable")[: round(risk.sum())]] = True
    return flagged


def _with_interval(metric: Metric, students: int) -> tuple[float, float, float]:
    """The value and a 95% interval, from leaving out a twentieth of the students at a time."""
    groups = np.random.default_rng(0).permutation(students) % _JACKKNIFE_GROUPS
    replicates = [metric(groups != group) for group in range(_JACKKNIFE_GROUPS)]
    error = np.sqrt((_JACKKNIFE_GROUPS - 1) * np.var(replicates))
    margin = student_t.ppf(0.975, _JACKKNIFE_GROUPS - 1) * error
    value = metric(groups >= 0)
    return value, max(value - margin, 0), min(value + margin, 1)
