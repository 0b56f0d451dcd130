"""Fits each family of models at each replayed Fall, unless an earlier build has."""

import pickle
from collections.abc import Callable, Iterator, Mapping
from functools import partial

import pandas as pd
import pyarrow as pa

from retention import cache
from retention.models.fits import (
    OUTCOMES,
    History,
    Model,
    TooLittleHistory,
    feature_kinds,
    history_at,
)
from retention.models.hazard import HazardModel
from retention.models.logistic import LogisticModel
from retention.models.survival import SurvivalModel
from retention.models.tables import typed
from retention.models.two_stage import TwoStageModel
from retention.models.workers import side_by_side

Families = Mapping[str, Callable[[History], Model]]
_FAMILIES: Families = {
    "hazard": HazardModel,
    "logistic": LogisticModel,
    "survival": SurvivalModel,
    "two_stage": TwoStageModel,
}
# Fewer are fitted before workers could start.
_ROWS_WORTH_WORKERS = 5_000
_COLUMNS = {
    **dict.fromkeys(["model", "reason", "method"], pa.string()),
    **dict.fromkeys(["semester_index", "first_training_index", "last_training_index"], pa.int32()),
    **dict.fromkeys(["training_rows", "training_leavers"], pa.int32()),
    "pickled": pa.binary(),
}


def fit_models(inputs: pd.DataFrame, features: pd.DataFrame, replay: pd.DataFrame) -> pa.Table:
    fits = [fit_each_fall(_FAMILIES, inputs, features, replay)]
    if on_trial := sorted(features["feature"][features["is_on_trial"]]):
        without = {"hazard_without_trial": partial(HazardModel, without=on_trial)}
        fits.append(fit_each_fall(without, inputs, features, replay[replay["is_backtested"]]))
    return pa.concat_tables(fits)


def fit_each_fall(
    families: Families, inputs: pd.DataFrame, model_features: pd.DataFrame, replay: pd.DataFrame
) -> pa.Table:
    features = feature_kinds(model_features)
    falls = dict(sorted(replay[["fit_index", "training_years"]].to_numpy().tolist(), reverse=True))
    # The Falls share most rows, whose features are hashed once. Their known outcomes differ.
    hashed = inputs[["semester_index", *OUTCOMES]].assign(
        others=cache.row_hashes(inputs.drop(columns=OUTCOMES))
    )
    keys = {
        fall: cache.digest(families, features, fall, history_at(hashed, {}, fall, years).rows)
        for fall, years in falls.items()
    }
    fits = {fall: cache.recall(key) for fall, key in keys.items()}
    if missing := [fall for fall in falls if fits[fall] is None]:
        inputs = inputs.sort_values(["semester_index", "student_id"], ignore_index=True)
        jobs = ((families, history_at(inputs, features, fall, falls[fall])) for fall in missing)
        made = side_by_side(_fit_all, jobs, len(missing), len(inputs) >= _ROWS_WORTH_WORKERS)
        for fall, fit in zip(missing, made, strict=True):
            fits[fall] = fit
            cache.keep(keys[fall], fit)
    return pa.concat_tables([typed([], _COLUMNS), *fits.values()])


def _fit_all(families: Families, history: History) -> pa.Table:
    fits = pd.DataFrame(_attempts(families, history))
    return typed([fits.assign(semester_index=history.semester_index)], _COLUMNS)


def _attempts(families: Families, history: History) -> Iterator[dict[str, object]]:
    for name, fit in families.items():
        try:
            model = fit(history)
        except TooLittleHistory as lack:
            yield {"model": name, "reason": lack.reason}
        else:
            yield {"model": name, **model.training._asdict(), "pickled": pickle.dumps(model)}
