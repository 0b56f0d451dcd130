"""Estimates and standard errors against R's survival package. r_survival/ has the recipe."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from scipy.stats import norm

from retention.models.aalen import Aalen
from retention.models.cox import Cox
from retention.models.curves import survival_curves
from retention.models.proportional_hazards import proportional_hazards_p
from retention.models.spells import Spells

FOLDER = Path(__file__).parent / "r_survival"
ROWS = pd.read_csv(FOLDER / "spells.csv")
SPELLS = Spells(
    ROWS[["gpa", "commutes"]].to_numpy(),
    ROWS["duration"].to_numpy(),
    ROWS["dropped_out"].to_numpy(bool),
    np.arange(len(ROWS)),
)


def as_in_r(name):
    return pytest.approx(yaml.safe_load((FOLDER / "expected.yml").read_bytes())[name], abs=1e-5)


def test_the_spells_have_heavy_ties_and_a_semester_with_censoring_alone():
    counts = pd.crosstab(ROWS["duration"], ROWS["dropped_out"])
    assert counts[1][1] > 30
    assert counts[1][3] == 0 and counts[0][3] > 5


def test_kaplan_meier_and_nelson_aalen():
    counts = ROWS.assign(ended_by=ROWS["dropped_out"].map({1: "dropout", 0: "cut_off"}))
    counts = counts.value_counts(["duration", "ended_by"]).reset_index(name="students")
    counts = counts.assign(group_type="overall", group_name="all", destination=None)
    curves = survival_curves(counts).to_pandas()
    survival, hazard, z = curves["kaplan_meier"], curves["nelson_aalen"], norm.ppf(0.975)
    assert list(survival) == as_in_r("kaplan_meier")
    assert list(hazard) == as_in_r("nelson_aalen")
    # The intervals are log-log and log, which gives back the errors.
    log_log = np.log(np.log(curves["kaplan_meier_lower"]) / np.log(survival)) / z
    assert list(log_log * survival * -np.log(survival)) == as_in_r("kaplan_meier_se")
    log = np.log(curves["nelson_aalen_upper"] / hazard) / z
    assert list(log * hazard) == as_in_r("nelson_aalen_se")


def test_cox_with_efron_ties():
    cox = Cox(SPELLS)
    assert list(cox.estimates) == as_in_r("cox")
    assert list(cox.standard_errors) == as_in_r("cox_se")
    each, together = proportional_hazards_p(SPELLS, cox.estimates)
    assert [*each, together] == as_in_r("proportional_hazards_p")


def test_aalen():
    aalen = Aalen(SPELLS)
    assert list(aalen.estimates.flat) == as_in_r("aalen")
    assert list(aalen.standard_errors.flat) == as_in_r("aalen_se")
