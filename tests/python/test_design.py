import numpy as np
import pandas as pd

from retention.models.design import MISSING, OTHER, Column, Encoder, LinearDesign


def test_absent_constant_and_redundant_features_are_left_out():
    gpa = np.random.default_rng(0).normal(size=200)
    rows = pd.DataFrame({"gpa": gpa, "absent": None, "constant": 1, "doubled": 2 * gpa})
    rows = rows.assign(major=["Art", "Law"] * 100, school=["Arts", "Law"] * 100, campus=None)
    features = dict.fromkeys(["gpa", "absent", "constant", "doubled"], "number")
    features |= dict.fromkeys(["major", "school", "campus"], "category")
    assert LinearDesign(rows, features).columns == [Column("gpa"), Column("major", "Law", "Art")]


def test_an_unseen_level_is_scored_with_the_rare_ones():
    majors = ["Art"] * 50 + ["Law"] * 30 + [f"Rare {number}" for number in range(25)]
    encoder = Encoder(pd.DataFrame({"major": majors}), {"major": "category"})
    assert [column.level for column in encoder.columns] == ["Law", OTHER]
    scored = encoder.transform(pd.DataFrame({"major": ["Art", "Law", "New", None]}))
    assert scored.tolist() == [[0, 0], [1, 0], [0, 1], [0, 0]]


def test_a_flag_exported_as_yes_or_blank_is_used():
    rows = pd.DataFrame({"is_athlete": pd.array([True] * 30 + [None] * 70, "boolean")})
    assert LinearDesign(rows, {"is_athlete": "number"}).columns == [Column("is_athlete", MISSING)]


def test_a_wild_value_counts_as_a_high_one():
    encoder = Encoder(pd.DataFrame({"merit": [*range(399), 9_000_000]}), {"merit": "number"})
    assert encoder.transform(pd.DataFrame({"merit": [9_000_000]}))[0, 0] == 397
