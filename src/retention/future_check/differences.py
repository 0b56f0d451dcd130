"""Compares two tables that should be the same."""

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype


def differences(
    whole: pd.DataFrame, cut: pd.DataFrame, key: list[str], columns: list[str]
) -> list[str]:
    whole, cut = (rows.set_index(key) for rows in (whole, cut))
    if strays := len(whole.index.symmetric_difference(cut.index)):
        return [f"The list of students differs in {strays:,} rows."]
    cut = cut.reindex(whole.index, columns=columns)
    counts = {column: _differing(whole[column], cut[column]) for column in columns}
    return [
        f"{column} differs in {count:,} of {len(whole):,} rows."
        for column, count in counts.items()
        if count
    ]


def _differing(whole: pd.Series, cut: pd.Series) -> int:
    if is_numeric_dtype(whole):
        numbers = [values.to_numpy(float, na_value=np.nan) for values in (whole, cut)]
        # A sum of floats depends on the order of its rows.
        return int((~np.isclose(numbers[0], numbers[1], rtol=1e-7, equal_nan=True)).sum())
    return int((whole.ne(cut) & (whole.notna() | cut.notna())).sum())
