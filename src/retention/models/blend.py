"""Combines the models, by how their scores for earlier semesters turned out.

Each part is a logistic regression on the models' log odds, with weights of 0 or more, so it also
calibrates them. Dropout is blended one semester's hazard at a time, which keeps curves in order.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.optimize import minimize
from scipy.special import expit

from retention.models.fits import followed_until
from retention.models.scores import COLUMNS, DROPOUT_BY, HORIZON, KEY, log_odds
from retention.models.tables import typed

# Each part's weights until there is evidence. The papers' models have to earn theirs.
_PRIORS = {
    "next_semester": {"hazard": 0.6, "logistic": 0.4, "two_stage": 0.0},
    "dropout_now": {"hazard": 0.6, "logistic": 0.4, "cox": 0.0, "aalen": 0.0},
    "dropout_later": {"hazard": 1.0, "cox": 0.0, "aalen": 0.0},
}
# The precision of the prior: a weight or the shift is expected to be within about 0.2 of it.
_PRECISION = 30
_WEIGHTS = {
    "semester_index": pa.int32(),
    **dict.fromkeys(["part", "students", "model"], pa.string()),
    **dict.fromkeys(["weight", "intercept"], pa.float64()),
}


def groups_of(rows: pd.DataFrame) -> np.ndarray:
    """Whose weights each row takes."""
    return np.where(rows["freshman_stage"].notna(), "freshmen", "others")


class _Scores:
    """The models' log odds for some student-semesters: an array [row, step, model] per part."""

    def __init__(self, scores: pd.DataFrame) -> None:
        by_model = {name: rows.set_index(KEY) for name, rows in scores.groupby("model")}
        self.hazard = by_model["hazard"].sort_index()
        self.rows = self.hazard.reset_index()
        self.groups = groups_of(self.rows)
        self.log_odds = {}
        for part, prior in _PRIORS.items():
            own = _part_of(self.hazard, part)
            members = [
                _part_of(by_model.get(name, self.hazard).reindex(self.hazard.index), part)
                for name in prior
            ]
            # Where a model has no score, the hazard model's stands in.
            members = [np.where(np.isnan(member + own), own, member) for member in members]
            self.log_odds[part] = log_odds(np.stack(members, axis=-1))


def fit_blends(scores: pd.DataFrame, replay: pd.DataFrame) -> pa.Table:
    if scores["model"].ne("hazard").all():
        return typed([], _WEIGHTS)
    scored = _Scores(scores)
    is_scored = replay["semester_index"].isin(scored.rows["semester_index"])
    wanted = replay[replay["is_reported"] & is_scored].sort_values("semester_index")
    blends = (
        weights.assign(semester_index=semester)
        for semester, first in wanted[["semester_index", "first_evidence_index"]].to_numpy()
        for weights in _fit_parts(scored, first, semester)
    )
    return typed(blends, _WEIGHTS)


def blend_scores(weights: pd.DataFrame, scores: pd.DataFrame) -> pa.Table:
    scores = scores[scores["semester_index"].isin(weights["semester_index"])]
    weights = weights[weights["semester_index"].isin(scores["semester_index"])]
    if scores["model"].ne("hazard").all():
        return typed([], COLUMNS)
    scored = _Scores(scores)
    blended = {part: np.empty(values.shape[:2]) for part, values in scored.log_odds.items()}
    for _, blend in weights.groupby(["semester_index", "students", "part"]):
        semester, group, part, intercept = blend.iloc[0][
            ["semester_index", "students", "part", "intercept"]
        ]
        who = (scored.rows["semester_index"] == semester).to_numpy() & (scored.groups == group)
        slopes = blend.set_index("model")["weight"][list(_PRIORS[part])].to_numpy()
        blended[part][who] = expit((scored.log_odds[part][who] * slopes).sum(axis=-1) + intercept)
    survival = (1 - np.hstack([blended["dropout_now"], blended["dropout_later"]])).cumprod(axis=1)
    # Of those who do not drop out, the same share graduates as in the hazard model.
    ratios = pd.DataFrame(survival / (1 - scored.hazard[DROPOUT_BY].to_numpy()))
    combined = scored.rows[KEY].assign(
        model="combined",
        leaving=blended["next_semester"][:, 0],
        graduating=scored.hazard["graduating"].to_numpy() * ratios.ffill(axis=1)[HORIZON - 1],
        undecided=scored.hazard["undecided"].to_numpy(),
    )
    return typed([combined.join(pd.DataFrame(1 - survival, columns=DROPOUT_BY))], COLUMNS)


def _part_of(scores: pd.DataFrame, part: str) -> np.ndarray:
    if part == "next_semester":
        return scores[["leaving"]].to_numpy()
    survival = 1 - scores[DROPOUT_BY].to_numpy()
    if part == "dropout_now":
        return np.asarray(1 - survival[:, :1])
    with np.errstate(invalid="ignore"):
        return np.asarray(1 - survival[:, 1:] / survival[:, :-1])


def _fit_parts(scored: _Scores, first: int, semester: int) -> Iterator[pd.DataFrame]:
    is_evidence = scored.rows["semester_index"].between(first, semester - 1).to_numpy()
    rows = followed_until(scored.rows[is_evidence], semester)
    ahead = np.arange(1, HORIZON + 1)
    to_dropout = rows[["semesters_to_dropout"]].to_numpy()
    at_risk = ahead <= np.fmin(to_dropout, rows[["semesters_followed"]].to_numpy())
    drops = np.where(
        at_risk & ~rows[["is_dropout_by_rule"]].to_numpy(), ahead == to_dropout, np.nan
    )
    outcomes = {
        "next_semester": rows[["left_next_semester"]].to_numpy(float),
        "dropout_now": drops[:, :1],
        "dropout_later": drops[:, 1:],
    }
    for part, prior in _PRIORS.items():
        members = scored.log_odds[part][is_evidence]
        is_known = ~np.isnan(outcomes[part] + members[..., 0])
        for group in ("freshmen", "others"):
            who = is_known & (scored.groups[is_evidence] == group)[:, None]
            has_scores = [name != "two_stage" or group == "freshmen" for name in prior]
            weights, intercept = _stack(
                members[who], outcomes[part][who], [*prior.values()], has_scores
            )
            yield pd.DataFrame({"model": [*prior], "weight": weights}).assign(
                part=part, students=group, intercept=intercept
            )


def _stack(
    members: np.ndarray, happened: np.ndarray, prior: list[float], has_scores: list[bool]
) -> tuple[np.ndarray, float]:
    start = np.array([*prior, 0])
    if not len(happened):
        return start[:-1], 0
    # Centring keeps a change of weights from moving the overall level.
    centre = np.average(members, axis=0, weights=expit(members @ prior))
    matrix = np.column_stack([members - centre, np.ones(len(members))])

    def loss_and_slope(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, change = matrix @ weights + centre @ prior, weights - start
        loss = (np.logaddexp(0, odds) - happened * odds).sum() + _PRECISION * change @ change / 2
        return loss, (expit(odds) - happened) @ matrix + _PRECISION * change

    bounds = [*((0, None if scores else 0) for scores in has_scores), (None, None)]
    *weights, shift = minimize(loss_and_slope, start, jac=True, bounds=bounds).x
    return np.array(weights), shift + centre @ (start[:-1] - weights)
