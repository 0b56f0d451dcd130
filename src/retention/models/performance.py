"""How well the back-tested scores did, in each semester and over all of them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa

from retention.models.metrics import FEWEST_TESTED, Tally, jackknife_groups, with_interval
from retention.models.tables import typed

_RISKS = {
    "left_next_semester": "risk_next_semester",
    "dropped_out": "risk_dropout",
    "dropped_out_within_two_years": "risk_two_years",
}
_STAGES = {"fall_freshmen": "fall", "spring_freshmen": "spring"}
# A list by GPA has an order and no probabilities.
_UNCALIBRATED = "lowest_gpa_first"
_COMPARED_WITH = {"hazard_without_trial": "hazard"}
_COLUMNS = {
    **dict.fromkeys(["model", "population", "outcome", "metric"], pa.string()),
    **dict.fromkeys(["semester_index", "students", "leavers"], pa.int32()),
    **dict.fromkeys(["value", "value_lower", "value_upper"], pa.float64()),
}


def measure_performance(risks: pd.DataFrame, outcomes: pd.DataFrame) -> pa.Table:
    """The rows over all semesters have no `semester_index`."""
    key = ["semester_index", "student_id"]
    outcomes = outcomes.set_index(key).sort_index()
    outcomes["group"] = jackknife_groups(outcomes.index.get_level_values("student_id"))
    by_model = {
        str(model): rows.set_index(key).reindex(outcomes.index)
        for model, rows in risks.groupby("model")
    }
    populations = {"everyone": np.ones(len(outcomes), bool)} | {
        name: (outcomes["freshman_stage"] == stage).to_numpy() for name, stage in _STAGES.items()
    }
    measured = []
    for outcome, risk in _RISKS.items() if "combined" in by_model else []:
        scores = pd.DataFrame({model: rows[risk] for model, rows in by_model.items()})
        rows = outcomes[["group"]].assign(left=outcomes[outcome])
        if outcome == "dropped_out_within_two_years":
            rows["duration"] = outcomes["semesters_to_dropout"]
        is_tested = (rows["left"].notna() & scores["combined"].notna()).to_numpy()
        for population, is_member in populations.items():
            who = is_tested & is_member
            measured += [
                {**row, "outcome": outcome, "population": population}
                for model in by_model
                for row in _measure(model, scores[who], rows[who])
            ]
    return typed([pd.DataFrame(measured)], _COLUMNS)


def measure_published(scores: pd.DataFrame) -> pa.Table:
    """From scores beside their outcomes. The lists of the census and of grades are kept apart."""
    measured = (
        measure_performance(rows.assign(model="combined"), rows).to_pandas().assign(point=point)
        for point, rows in scores.groupby("point")
    )
    return typed(measured, _COLUMNS | {"point": pa.string()})


def _measure(model: str, scores: pd.DataFrame, rows: pd.DataFrame) -> Iterator[dict[str, object]]:
    rival = _COMPARED_WITH.get(model, "combined")
    rows = rows.assign(risk=scores[model], rival=scores[rival])
    tested, replicates = [], []
    for semester, term in rows.groupby(level="semester_index"):
        # Figures are comparable only when they are about the same students.
        if term["risk"].isna().any() or not _survives_jackknife(term):
            continue
        tally = _tally(term, "risk")
        metrics = tally.ranking_metrics()
        if model != _UNCALIBRATED:
            metrics |= tally.probability_metrics()
        if "duration" in term:
            metrics["concordance"] = tally.concordance(
                term["duration"].to_numpy(float, na_value=np.nan)
            )
        if model != rival:
            metrics[f"roc_auc_vs_{rival}"] = metrics["roc_auc"] - _tally(term, "rival").roc_auc()
        tested.append(term)
        replicates.append(metrics)
        yield from _rows(model, semester, term, metrics)
    if tested:
        pooled = pd.concat(tested)
        metrics = {name: np.mean([each[name] for each in replicates], 0) for name in replicates[0]}
        if model != _UNCALIBRATED:
            # Chance alone gives a small semester a large gap, and a mean would keep it.
            metrics["calibration_gap"] = _tally(pooled, "risk").calibration_gap()
        yield from _rows(model, None, pooled, metrics)


def _survives_jackknife(term: pd.DataFrame) -> bool:
    """A semester too small to report still counts towards the mean, if every replicate exists."""
    left = term["left"].to_numpy(bool)
    return min(term["group"][left].nunique(), term["group"][~left].nunique()) >= 2


def _counts(rows: pd.DataFrame) -> tuple[int, int]:
    leavers = int(rows["left"].sum())
    return leavers, len(rows) - leavers


def _tally(rows: pd.DataFrame, score: str) -> Tally:
    return Tally(rows[score].to_numpy(), rows["left"].to_numpy(bool), rows["group"].to_numpy())


def _rows(
    model: str, semester: object, rows: pd.DataFrame, metrics: dict[str, np.ndarray]
) -> Iterator[dict[str, object]]:
    if min(_counts(rows)) < FEWEST_TESTED:
        return
    test = {"model": model, "semester_index": semester}
    test |= {"students": len(rows), "leavers": _counts(rows)[0]}
    for name, replicates in metrics.items():
        value, lower, upper = with_interval(replicates, name.startswith("roc_auc_vs"))
        yield {**test, "metric": name, "value": value, "value_lower": lower, "value_upper": upper}
