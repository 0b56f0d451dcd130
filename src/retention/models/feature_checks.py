"""Measures each feature for signs that it has vanished, drifted or given away an outcome."""

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.types import infer_dtype, is_numeric_dtype

from retention.models.design import floats
from retention.models.leaks import LeakTest
from retention.models.sentences import Wording
from retention.models.tables import typed

_FEWEST_EXPECTED = 20
_COLUMNS = {
    **dict.fromkeys(["feature", "kind", "empty_for", "wording_fault"], pa.string()),
    "is_recorded": pa.bool_(),
    **dict.fromkeys(["share_filled", "share_filled_before", "mean", "mean_before"], pa.float64()),
    **dict.fromkeys(["shift", "odds_ratio"], pa.float64()),
    "students_with_new_value": pa.int32(),
}


def measure_features(
    inputs: pd.DataFrame, counts: pd.DataFrame, listed: pd.DataFrame, replay: pd.DataFrame
) -> pa.Table:
    """`inputs` is a sample, and `counts` tells how many of all students have each feature."""
    measured, labels = [], listed.set_index("feature")
    newest = replay.nlargest(1, "semester_index")[["semester_index", "fit_index", "training_years"]]
    for now, fall, years in newest.to_numpy():
        rows = inputs[inputs["semester_index"] >= fall - 2 * years]
        rows = rows.sort_values(["semester_index", "student_id"])
        ago = now - rows["semester_index"].to_numpy()
        is_trained_on = rows["semester_index"].to_numpy() < fall
        groups = counts[counts["semester_index"] >= fall - 2 * years]
        groups = groups.assign(ago=now - groups["semester_index"])
        leaks = LeakTest(rows)
        for name in listed["feature"]:
            if name not in rows or not (kind := _kind(rows[name])):
                measured.append({"feature": name})
                continue
            values = pd.Series(floats(rows[name])) if kind == "number" else rows[name]
            current, before = values[ago == 0], values[ago == 2]
            measured.append(
                {
                    "feature": name,
                    "kind": kind,
                    "wording_fault": Wording(name, labels).fault(rows),
                    "is_recorded": values[is_trained_on].notna().any(),
                    "empty_for": _empty_for(groups, name),
                    "share_filled": current.notna().mean(),
                    "share_filled_before": before.notna().mean(),
                    "odds_ratio": leaks.odds_ratio(values),
                }
                | (
                    _number_shift(current, before)
                    if kind == "number"
                    else _category_shift(current, before, values[is_trained_on])
                )
            )
    return typed([pd.DataFrame(measured)], _COLUMNS)


def _kind(values: pd.Series) -> str | None:
    if is_numeric_dtype(values):
        return "number"
    return "category" if infer_dtype(values) in ("string", "empty") else None


def _empty_for(groups: pd.DataFrame, feature: str) -> str | None:
    """Who lacks a feature that this season used to have. Admissions can be late for one class."""
    counts = np.column_stack([groups[f"filled_{feature}"], groups["students"]])
    ago, stages = groups["ago"].to_numpy(), groups["stage"].to_numpy()
    for name, who in {
        "current students": stages > 0,
        "first-semester students": stages == 1,
        "second-semester students": stages == 2,
    }.items():
        (filled, students), year_ago, usual = (
            counts[who & when].sum(axis=0)
            for when in (ago == 0, ago == 2, (ago > 0) & (ago % 2 == 0))
        )
        if year_ago[1] and (expected := students * usual[0] / usual[1]) >= _FEWEST_EXPECTED:
            has_collapsed = filled < 0.2 * min(expected, students * year_ago[0] / year_ago[1])
            if has_collapsed or not filled:
                return name
    return None


def _number_shift(current: pd.Series, before: pd.Series) -> dict[str, float]:
    """The change in the mean, in standard deviations."""
    if min(current.count(), before.count()) < _FEWEST_EXPECTED:
        return {}
    spread = np.sqrt((current.var() + before.var()) / 2)
    shift = abs(current.mean() - before.mean()) / max(spread, 1e-9)
    return {"mean": current.mean(), "mean_before": before.mean(), "shift": shift}


def _category_shift(current: pd.Series, before: pd.Series, trained: pd.Series) -> dict[str, float]:
    """The largest change in one value's share, and the students with a value new to the models."""
    if min(current.count(), before.count()) < _FEWEST_EXPECTED:
        return {}
    now, then = (values.value_counts(normalize=True) for values in (current, before))
    return {
        "shift": now.sub(then, fill_value=0).abs().max(),
        "students_with_new_value": (~current.dropna().isin(trained.unique())).sum(),
    }
