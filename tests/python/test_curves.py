import numpy as np
import pandas as pd
import pytest

from retention.models.curves import survival_curves


def curves_of(counts, destinations=None):
    table = pd.DataFrame(counts, columns=["duration", "ended_by", "students"])
    table["destination"] = destinations
    return survival_curves(table.assign(group_type="overall", group_name="all")).to_pandas()


def test_estimates_worked_by_hand():
    curves = curves_of(
        [
            (1, "dropout", 10),
            (2, "graduation", 45),
            (2, "cut_off", 5),
            (4, "dropout", 10),
            (4, "cut_off", 30),
        ]
    )
    assert list(curves["at_risk"]) == [100, 90, 40, 40]
    assert list(curves["kaplan_meier"]) == pytest.approx([0.9, 0.9, 0.9, 0.675])
    assert list(curves["nelson_aalen"]) == pytest.approx([0.1, 0.1, 0.1, 0.35])
    assert list(curves["dropout_incidence"]) == pytest.approx([0.1, 0.1, 0.1, 0.1 + 0.45 / 4])
    assert list(curves["graduation_incidence"]) == pytest.approx([0, 0.45, 0.45, 0.45])


def test_destinations_split_the_dropout_incidence():
    counts = [(1, "dropout", 10), (1, "dropout", 10), (1, "cut_off", 40)]
    counts += [(2, "dropout", 10), (2, "dropout", 5), (2, "graduation", 25)]
    went = ["transferred", "returned_later", None, "transferred", "no_enrollment_found", None]
    curves = curves_of(counts, went)
    assert list(curves["transferred_incidence"]) == pytest.approx([0.1, 0.3])
    assert list(curves["returned_later_incidence"]) == pytest.approx([0.1, 0.1])
    assert list(curves["no_enrollment_found_incidence"]) == pytest.approx([0, 0.1])
    assert list(curves["dropout_incidence"]) == pytest.approx([0.2, 0.5])


def test_the_transferred_share_is_null_when_no_transfer_is_known():
    curves = curves_of([(1, "dropout", 1), (1, "cut_off", 3)], ["no_enrollment_found", None])
    assert curves["transferred_incidence"].isna().all()
    assert list(curves["no_enrollment_found_incidence"]) == [0.25]


def test_no_interval_claims_certainty():
    curves = curves_of([(2, "dropout", 1)])
    assert curves.filter(regex="_lower|_upper").iloc[0].isna().all()
    assert curves.filter(regex="kaplan_meier_").iloc[1].isna().all()


def test_without_censoring_the_incidence_interval_is_that_of_a_proportion():
    counts = [(1, "dropout", 30), (1, "graduation", 50), (2, "dropout", 20), (2, "cut_off", 100)]
    last = curves_of(counts).iloc[-1]
    spread = np.exp(1.959964 * np.sqrt(0.25 * 0.75 / 200) / (0.25 * -np.log(0.25)))
    assert last["dropout_incidence_lower"] == pytest.approx(0.25**spread)
    assert last["dropout_incidence_upper"] == pytest.approx(0.25 ** (1 / spread))


@pytest.mark.parametrize("seed", range(10))
def test_incidence_is_a_share_that_one_minus_kaplan_meier_overstates(seed):
    rng = np.random.default_rng(seed)
    endings = ["dropout", "graduation", "cut_off"]
    curves = curves_of(
        zip(rng.integers(1, 6, 6), rng.choice(endings, 6), rng.integers(1, 4, 6), strict=True)
    )
    assert curves["dropout_incidence"].is_monotonic_increasing
    assert (curves["dropout_incidence"] <= 1 - curves["kaplan_meier"] + 1e-12).all()
    assert (curves["dropout_incidence"] + curves["graduation_incidence"] <= 1 + 1e-12).all()
