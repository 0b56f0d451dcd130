import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from warehouse import PROJECT

from retention.models.reasons import feature_contributions
from retention.models.sentences import Wording

LABELS = pd.read_csv(PROJECT / "seeds/feature_labels.csv").set_index("feature")


def sentence(feature, **values):
    return Wording(feature, LABELS).sentences(
        pd.DataFrame([values], columns=[*LABELS.index, "previous_credits", "sat_verbal"])
    )[0]


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"gpa_change": -0.9, "previous_gpa": 3.1, "last_gpa": 2.2}, "GPA fell from 3.10 to 2.20"),
        (
            {"credit_change": -6.0, "credits_attempted": 9.0, "previous_credits": 15.0},
            "Taking 9 credits, down from 15",
        ),
        ({"credits_to_degree": -7.2}, "Has about 7 more credits than earlier graduates had"),
        ({"is_commuter": False}, "Lives on campus"),
        ({"hs_gpa": np.nan}, "High school GPA: not on record"),
        ({"is_commuter": pd.NA}, "Housing: not on record"),
        ({"hs_tier": 3.0}, "High school tier: 3"),
        ({"major": "{last_gpa} & 'Art'"}, "Majoring in {last_gpa} & 'Art'"),
        ({"credits_attempted": 1.0}, "Taking 1 credit"),
        ({"credits_attempted": 11.0}, "Taking 11 credits"),
        ({"sat_math": None}, "No SAT score on record"),
        ({"gpa_percentile": 0.25, "cumulative_gpa": None}, "GPA standing among classmates: 0.25"),
    ],
)
def test_sentences(values, said):
    assert sentence(next(iter(values)), **values) == said


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("{last_gpa:.1f", "cannot be read"),
        ("{major:.1f}", "cannot be read"),
        ("{gap}", "names 'gap'"),
        ("{last_gpa.real}", "is not a feature"),
    ],
)
def test_a_slip_in_a_template_is_named(template, said):
    inputs = pd.DataFrame({"last_gpa": [3.0], "major": ["Art"]})
    assert said in Wording("last_gpa", LABELS.assign(sentence=template)).fault(inputs)


def test_contributions_follow_each_groups_weights_and_add_up_to_the_risk():
    by_model = {
        "hazard": pd.DataFrame({"gpa": [1.0, -1, 2, -2], "aid": [0.5, -0.5, 0, 0]}),
        "logistic": pd.DataFrame({"gpa": [0.0, 0, 4, -4]}),
    }
    weights = pd.DataFrame(
        [("hazard", "freshmen", 1), ("hazard", "others", 0.5), ("logistic", "others", 0.25)],
        columns=["model", "students", "weight"],
    )
    students = pd.DataFrame(
        {
            "freshman_stage": ["fall", "fall", None, None],
            "semester_number": [1, 1, 3, 3],
            "gpa": [None, None, 1.0, 4.0],
            "aid": [None, 1, 1, 1],
            "risk": expit(np.array([1.5, -1.5, 2, -2]) - 2),
        }
    )
    shares = feature_contributions(by_model, students, weights, pd.Index(["gpa", "aid"]))
    # No freshman has a GPA, so that gap counts towards the stage. A gap in aid does not.
    assert list(shares["gpa"]) == [0, 0, 2, -2]
    assert list(shares["aid"]) == [0.5, -0.5, 0, 0]
    assert list(shares["semester_number"]) == pytest.approx([1, -1, 0, 0])
