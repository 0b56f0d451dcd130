"""Replays the hazard model without the features on trial, to show what they add."""

from collections.abc import Callable
from functools import partial

import pandas as pd
import pyarrow as pa

from retention.models.fits import fit_each_fall
from retention.models.hazard import HazardModel
from retention.models.scores import COLUMNS, score_semesters
from retention.models.tables import typed


def score_without_trial(
    read_inputs: Callable[[], pd.DataFrame], features: pd.DataFrame, replay: pd.DataFrame
) -> pa.Table:
    if not features["is_on_trial"].any():
        return typed([], COLUMNS)
    inputs, backtested = read_inputs(), replay[replay["is_backtested"]]
    fit = partial(HazardModel, without=set(features["feature"][features["is_on_trial"]]))
    fits = fit_each_fall("hazard", fit, inputs, features, backtested)
    return score_semesters([fits.to_pandas()], inputs, backtested)
