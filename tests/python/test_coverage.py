import pandas as pd
import pytest

from retention.models.coverage import feature_coverage

INPUTS = pd.DataFrame(
    {
        "semester_index": [2, 2, 3, 3, 4, 4],
        "filled": [1, 2, 3, 4, 5, None],
        "vanished": [1, 2, 3, 4, None, None],
        "spring_only": [None, None, 3, 4, None, None],
        "major": list("abcdef"),
    }
)


def coverage(features, kind="number"):
    labels = pd.DataFrame({"feature": features, "kind": kind})
    return feature_coverage(INPUTS, labels, pd.DataFrame({"semester_index": [4]})).to_pydict()


def test_a_feature_is_empty_now_only_if_it_was_filled_a_year_ago():
    found = coverage(["filled", "vanished", "spring_only"])
    assert found["is_empty_now"] == [False, True, False]
    assert found["problem"] == [None] * 3


@pytest.mark.parametrize(
    ("feature", "kind", "said"),
    [
        ("filed", "number", "not a column"),
        ("filled", "numeric", "Make it number or category"),
        ("major", "number", "it is text"),
    ],
)
def test_a_mistake_in_the_seed_is_named(feature, kind, said):
    assert said in coverage([feature], kind)["problem"][0]
