import pyarrow.parquet as pq
import pytest
import yaml
from warehouse import PROJECT

from retention.errors import BuildStopped
from retention.load.contract import read_contract
from retention.load.input_layer import input_layer
from retention.settings import read_settings

DEFAULTS = yaml.safe_load((PROJECT / "dbt_project.yml").read_bytes())["vars"]


def loaded_settings(out, **given):
    settings = read_settings(DEFAULTS | {"demo_students": 100} | given, list(given))
    return pq.read_table(input_layer(PROJECT, None, out, settings)["settings"]).to_pylist()[0]


@pytest.mark.parametrize(
    ("given", "term", "point"),
    [
        ({}, "Spring 2026", "census"),
        ({"as_of_point": "grades"}, None, "grades"),
        ({"as_of_term": "FA23"}, "Fall 2023", "census"),
        ({"as_of_term": 202330, "as_of_point": "grades"}, "Fall 2023", "grades"),
    ],
)
def test_the_moment_requested(tmp_path, given, term, point):
    settings = loaded_settings(tmp_path, **given)
    assert (settings["as_of_term"], settings["as_of_point"]) == (term, point)


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"as_of_term": "Summer 2020"}, "a session"),
        ({"as_of_term": "2020"}, "is not a known term"),
        ({"as_of_point": "midterm"}, "census or grades"),
        ({"publish": "false"}, "true or false"),
        ({"protected_attributes": "race"}, "a list"),
        ({"protected_attributes": ["race", "gender"]}, "names gender"),
        ({"protected_attributes": ["major"]}, "use ignored_features"),
        ({"advising_capacity": 1.5}, "a whole number of students"),
        ({"backtest_semesters": -1}, "from 0 to 100"),
    ],
)
def test_a_bad_setting_is_refused(tmp_path, given, said):
    with pytest.raises(BuildStopped, match=said):
        loaded_settings(tmp_path, **given)


@pytest.mark.parametrize("slip", ["as_of_trem", "as_of", "as_of_term:Fall 2024"])
def test_a_misspelt_setting_is_refused_but_an_analysts_own_is_not(slip):
    with pytest.raises(BuildStopped, match=r"Did you mean \{as_of_term:") as stopped:
        read_settings(DEFAULTS, [slip, "honors_cutoff"])
    assert len(stopped.value.problems) == 1


def test_protecting_one_column_of_an_attribute_protects_the_others():
    columns = read_contract(PROJECT).columns_of(["race", "age_band", "home", "x_religion"])
    expected = {"race", "age_band", "age_at_entry", "home_zip", "distance_miles", "x_religion"}
    assert columns - {"home"} == expected
