"""Each current student's main reasons, from the contributions of the models that ranked them."""

import numpy as np
import pandas as pd
import pyarrow as pa

from retention.models.blend import groups_of
from retention.models.design import floats
from retention.models.fits import stored_fits
from retention.models.scores import log_odds
from retention.models.sentences import Wording, for_each_kind, in_words
from retention.models.tables import typed

_STAGE = "semester_number"
_MOST_RAISING, _MOST_LOWERING = 3, 2
# In log odds: about a 10% change in the odds. Smaller ones are mostly noise.
_SMALLEST_CONTRIBUTION = 0.1
COLUMNS = {
    **dict.fromkeys(["student_id", "topic", "feature", "value", "sentence"], pa.string()),
    "contribution": pa.float64(),
}


def explain_risks(
    fits: pd.DataFrame, weights: pd.DataFrame, features: pd.DataFrame, students: pd.DataFrame
) -> pa.Table:
    """`students` has the features and the `risk` to explain, and `weights` the blend behind it."""
    students = students.sort_values("student_id", ignore_index=True)
    if weights.empty:
        return typed([], COLUMNS)
    by_model: dict[str, pd.DataFrame] = {}
    for model in stored_fits(fits).values():
        by_model |= model.contributions(students)
    features = features.sort_values("position").set_index("feature")
    shares = feature_contributions(by_model, students, weights, features.index)
    reasons = _main_reasons(shares, students, features)
    worded = [
        _worded(chosen, students.loc[chosen["row"]], str(name), features)
        for name, chosen in reasons.groupby("feature")
    ]
    return typed(worded, COLUMNS)


def feature_contributions(
    by_model: dict[str, pd.DataFrame],
    students: pd.DataFrame,
    weights: pd.DataFrame,
    features: pd.Index,
) -> pd.DataFrame:
    """Each feature's part in the gap between a student's log odds and the mean student's."""
    groups = groups_of(students)
    shares = pd.DataFrame(0.0, students.index, features.union([_STAGE], sort=False))
    for name, group, weight in sorted(weights[["model", "students", "weight"]].to_numpy().tolist()):
        # As in the blend, the hazard model stands in for a model that has no score.
        own = by_model.get(name, pd.DataFrame()).dropna(how="all")
        stand_in = by_model["hazard"].drop(own.index)
        whole = pd.concat([part for part in (own, stand_in) if len(part)]).reindex_like(shares)
        shares += whole.fillna(0).mul(weight * (groups == group), axis=0)
    shares -= shares.mean()
    # A gap that is usual at one stage, such as no GPA in the first semester, speaks of the stage.
    is_filled = students[features].notna()
    is_usual_gap = is_filled.groupby(students[_STAGE]).transform("mean") <= is_filled.mean() / 2
    shares[features] = shares[features].mask(is_usual_gap & ~is_filled, 0)
    # What all current students share, such as the season, sets none of them apart.
    shares[features[students[features].nunique(dropna=False) == 1]] = 0.0
    # Those go to the stage, with the baselines of the models that are fitted stage by stage.
    odds = log_odds(students["risk"].to_numpy())
    shares[_STAGE] += odds - odds.mean() - shares.sum(axis=1)
    return shares


def _main_reasons(
    shares: pd.DataFrame, students: pd.DataFrame, features: pd.DataFrame
) -> pd.DataFrame:
    """Features of one topic overlap, so they count together and the strongest speaks for them."""
    reasons = []
    for topic, names in features.groupby("topic").groups.items():
        total = shares[names].sum(axis=1)
        strengths = shares[names].mul(np.sign(total), axis=0)
        for name in names[features["kind"][names] == "number"]:
            # "GPA fell" must not speak for a lower risk, even if it offsets another GPA feature.
            centred = (values := pd.Series(floats(students[name]))) - values.mean()
            is_contrary = centred * (centred * total).sum() * total < 0
            strengths[name] = strengths[name].mask(is_contrary, strengths[name] - 100)
        strongest = strengths.mask(shares[names] == 0, -np.inf).idxmax(axis=1)
        reasons.append(pd.DataFrame({"topic": topic, "feature": strongest, "contribution": total}))
    every = pd.concat(reasons).rename_axis("row").reset_index()
    size, raises = every["contribution"].abs(), every["contribution"] > 0
    place = size.groupby([every["row"], raises]).rank(method="first", ascending=False)
    is_main = place <= np.where(raises, _MOST_RAISING, _MOST_LOWERING)
    is_largest = size == size.groupby(every["row"]).transform("max")
    return every[is_main & ((size >= _SMALLEST_CONTRIBUTION) | is_largest) & (size > 1e-9)]


def _worded(
    reasons: pd.DataFrame, students: pd.DataFrame, feature: str, features: pd.DataFrame
) -> pd.DataFrame:
    wording = Wording(feature, features)
    sentences = wording.sentences(students)
    if (change := features["change"][feature]) in features.index:
        tells_more = floats(students[change]) * reasons["contribution"].to_numpy() < 0
        sentences[tells_more] = Wording(change, features).sentences(students[tells_more])
    values = for_each_kind(students[[feature]], lambda row: in_words(row[feature]))
    return reasons.assign(
        student_id=students["student_id"].to_numpy(), value=values, sentence=sentences
    )
