"""Which of the listed features today's students can be scored on."""

import pandas as pd
import pyarrow as pa

from retention.models.tables import typed

_COLUMNS = {"feature": pa.string(), "is_empty_now": pa.bool_(), "problem": pa.string()}


def feature_coverage(inputs: pd.DataFrame, labels: pd.DataFrame, as_of: pd.DataFrame) -> pa.Table:
    """A feature is empty now if it was mostly filled a year ago and has all but vanished.

    A model that leaned on it would treat every current student as average in it.
    """
    semesters_ago = as_of["semester_index"].max() - inputs["semester_index"]
    now, year_ago = (inputs[semesters_ago == ago].notna().mean() for ago in (0, 2))
    is_empty_now = (year_ago >= 0.5) & (now < 0.2 * year_ago)
    coverage = [
        (feature, bool(is_empty_now.get(feature)), _problem(inputs, feature, kind))
        for feature, kind in zip(labels["feature"], labels["kind"], strict=True)
    ]
    return typed([pd.DataFrame(coverage, columns=list(_COLUMNS))], _COLUMNS)


def _problem(inputs: pd.DataFrame, feature: str, kind: str) -> str | None:
    listing = f"seeds/feature_labels.csv lists {feature}"
    if feature not in inputs:
        return f"{listing}, which is not a column of models/features/features.sql."
    if kind not in ("number", "category"):
        return f"{listing} with kind {kind}. Make it number or category."
    if kind == "number" and not pd.api.types.is_numeric_dtype(inputs[feature]):
        return f"{listing} as a number, but it is text. Cast it, or make its kind category."
    return None
