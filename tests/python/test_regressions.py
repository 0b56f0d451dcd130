import numpy as np
import pandas as pd
import pytest
from lifelines import AalenAdditiveFitter, CoxPHFitter

from retention.models.aalen import Aalen
from retention.models.cox import Cox
from retention.models.spells import Spells


def spells_of(matrix, durations, events):
    return Spells(matrix, np.array(durations), np.array(events, bool), np.arange(len(matrix)))


def simulated(seed, students=3000, effects=(0.8, -0.5), hazard=0.25):
    """Proportional hazards, seen only at whole times, so that ties are heavy."""
    rng = np.random.default_rng(seed)
    matrix = rng.normal(size=(students, len(effects)))
    times = np.ceil(rng.exponential(1 / (hazard * np.exp(matrix @ effects)))).astype(int)
    followed = rng.integers(1, 7, students)
    return spells_of(matrix, np.minimum(times, followed), times <= followed)


def as_frame(spells):
    columns = {"duration": spells.durations, "event": spells.events}
    return pd.DataFrame(spells.matrix).add_prefix("x").assign(**columns)


def test_aalen_removes_students_censored_at_a_time_without_events():
    counts = [10, 50, 10, 30]
    durations, events = np.repeat([1, 2, 3, 4], counts), np.repeat([1, 0, 1, 0], counts)
    aalen = Aalen(spells_of(np.empty((100, 0)), durations, events))
    assert aalen.estimates[:, 0] == pytest.approx([0.1, 0.1, 0.35, 0.35])


def test_aalen_matches_lifelines_where_every_time_has_an_event():
    spells = simulated(0)
    reference = AalenAdditiveFitter().fit(as_frame(spells), "duration", "event")
    expected = reference.cumulative_hazards_[["Intercept", "x0", "x1"]]
    assert Aalen(spells).estimates == pytest.approx(expected.to_numpy())


def test_aalen_errors_of_two_groups_are_those_of_their_nelson_aalen_curves():
    events = np.repeat([1, 0, 1, 0], [10, 90, 12, 28])
    aalen = Aalen(spells_of(np.repeat([0.0, 1.0], [100, 40])[:, None], [1] * 140, events))
    assert aalen.standard_errors[0] ** 2 == pytest.approx([10 / 100**2, 10 / 100**2 + 12 / 40**2])


def test_aalen_gives_no_error_for_a_group_with_too_few_events():
    events = np.repeat([1, 0, 0], [150, 2820, 30])
    aalen = Aalen(spells_of(np.repeat([0.0, 1.0], [2970, 30])[:, None], [1] * 3000, events))
    assert list(np.isnan(aalen.standard_errors[0])) == [False, True]


def test_cox_recovers_the_effects():
    assert Cox(simulated(1)).estimates == pytest.approx([0.8, -0.5], abs=0.08)


def test_cox_curves_do_not_understate_risk_under_heavy_ties():
    spells = simulated(2)
    observed = (spells.events & (spells.durations == 1)).mean()
    assert 1 - Cox(spells).survival(spells.matrix)[:, 0].mean() == pytest.approx(observed)
    breslow = CoxPHFitter().fit(as_frame(spells), "duration", "event")
    assert 1 - breslow.predict_survival_function(as_frame(spells), [1]).mean(axis=None) < observed


def test_cox_converges_where_a_rare_value_has_a_very_high_hazard():
    rng = np.random.default_rng(0)
    is_rare = np.arange(4000) < 25
    times = np.ceil(rng.exponential(np.where(is_rare, 0.7, 60))).astype(int)
    matrix = ((is_rare - is_rare.mean()) / is_rare.std())[:, None]
    cox = Cox(spells_of(matrix, times.clip(max=8), times <= 8), penalty=1)
    assert cox.estimates[0] / is_rare.std() == pytest.approx(np.log(60 / 0.7), abs=0.6)


def test_cox_stays_modest_about_a_small_group_in_which_nobody_left():
    spells = simulated(3, students=500)
    in_group = np.zeros(500)
    in_group[np.flatnonzero(~spells.events)[:10]] = 1
    matrix = np.column_stack([spells.matrix, (in_group - in_group.mean()) / in_group.std()])
    cox = Cox(spells_of(matrix, spells.durations, spells.events), penalty=3)
    assert -4 < cox.estimates[2] / in_group.std() < 0


@pytest.mark.parametrize("regression", [Cox, Aalen])
def test_repeating_a_students_rows_adds_no_certainty(regression):
    once = simulated(4, hazard=0.03)
    thrice = Spells(*(np.repeat(part, 3, axis=0) for part in vars(once).values()))
    expected = regression(once).standard_errors
    assert regression(thrice).standard_errors == pytest.approx(expected, rel=0.12)


@pytest.mark.parametrize("regression", [Cox, Aalen])
@pytest.mark.parametrize("seed", range(5))
def test_curves_stay_within_bounds_and_never_rise(regression, seed):
    spells = simulated(seed, students=80, effects=(1.5, -1, 0.5))
    curves = regression(spells, penalty=3).survival(4 * spells.matrix)
    assert ((curves >= 0) & (curves <= 1)).all()
    assert (np.diff(curves) <= 0).all()
