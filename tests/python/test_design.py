import numpy as np
import pandas as pd

from retention.models.design import MISSING, OTHER, Column, Encoder, LinearDesign, TreeDesign


def test_absent_constant_and_redundant_features_are_left_out():
    gpa = np.random.default_rng(0).normal(size=200)
    rows = pd.DataFrame({"gpa": gpa, "absent": None, "constant": 1, "doubled": 2 * gpa})
    rows = rows.assign(major=["Art", "Law"] * 100, school=["Arts", "Law"] * 100, campus=None)
    features = dict.fromkeys(["gpa", "absent", "constant", "doubled"], "number")
    features |= dict.fromkeys(["major", "school", "campus"], "category")
    assert LinearDesign(rows, features).columns == [Column("gpa"), Column("major", "Law", "Art")]


def test_rare_levels_are_pooled_and_a_new_one_is_unknown():
    majors = ["Art"] * 50 + ["Law"] * 30 + [f"Rare {number}" for number in range(20)]
    training, features = pd.DataFrame({"major": majors}), {"major": "category"}
    encoder = Encoder(training, features)
    assert [column.level for column in encoder.columns] == ["Law", OTHER]
    students = pd.DataFrame({"major": ["Art", "Law", "Rare 7", "New", None]})
    assert encoder.transform(students).tolist() == [[0, 0], [1, 0], [0, 1], [0.3, 0.2], [0.3, 0.2]]
    rates = TreeDesign(training, features, np.arange(100) < 25).transform(students)
    assert rates[:, 0].tolist() == [0.5, 0, 0, 0.25, 0.25]


def test_trees_keep_a_gap_only_if_they_trained_on_gaps():
    training = pd.DataFrame({"full": range(101), "gappy": [*range(71), *[None] * 30]})
    design = TreeDesign(training, dict.fromkeys(training, "number"), np.arange(101) < 25)
    students = pd.DataFrame({"full": [None, np.inf], "gappy": [None, np.inf]})
    np.testing.assert_equal(design.transform(students), [[50, np.nan]] * 2)


def test_a_flag_exported_as_yes_or_blank_is_used():
    rows = pd.DataFrame({"is_athlete": pd.array([True] * 30 + [None] * 70, "boolean")})
    assert LinearDesign(rows, {"is_athlete": "number"}).columns == [Column("is_athlete", MISSING)]


def test_a_wild_value_counts_as_a_high_one():
    encoder = Encoder(pd.DataFrame({"merit": [*range(399), 9_000_000]}), {"merit": "number"})
    assert encoder.transform(pd.DataFrame({"merit": [9_000_000]}))[0, 0] == 397
