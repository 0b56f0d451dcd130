"""Chen's table of Cox coefficients, with a test of proportional hazards."""

import pandas as pd
import pyarrow as pa

from retention.models.cox import Cox
from retention.models.design import Column
from retention.models.fits import TooLittleHistory
from retention.models.proportional_hazards import proportional_hazards_p
from retention.models.survival import tested
from retention.models.tables import typed
from retention.studies.windows import Sample, Window

_PREDICTORS = ["entry_year", "gpa_1", "gpa_2", "sat_verbal", "sat_math", "aptitude_score"]
_PREDICTORS += ["age_at_entry", "age_band", "sex", "race", "hs_gpa"]
# Just enough to keep a small group in which nobody left from an infinite coefficient.
_PENALTY = 1
_COLUMNS = {
    "uses_future_information": pa.bool_(),
    **dict.fromkeys([*Column._fields, "reason"], pa.string()),
    **dict.fromkeys(["estimate", "standard_error", "z", "p"], pa.float64()),
    **dict.fromkeys(["estimate_lower", "estimate_upper"], pa.float64()),
    **dict.fromkeys(["proportional_hazards_p", "model_proportional_hazards_p"], pa.float64()),
}


def chen_coefficients(semesters: pd.DataFrame, experiments: pd.DataFrame) -> pa.Table:
    return typed(
        (
            _table(Sample(semesters, Window(2, way), False)).assign(uses_future_information=way)
            for way in sorted(set(experiments["uses_future_information"]))
        ),
        _COLUMNS,
    )


def _table(sample: Sample) -> pd.DataFrame:
    try:
        design = sample.design(_PREDICTORS)
    except TooLittleHistory as lack:
        return pd.DataFrame({"reason": [lack.reason]})
    spells = sample.to_spells(design)
    cox = Cox(spells, _PENALTY)
    each, together = proportional_hazards_p(spells, cox.estimates)
    table = tested(
        design.columns, cox.estimates / design.scales, cox.standard_errors / design.scales
    )
    return table.assign(proportional_hazards_p=each, model_proportional_hazards_p=together)
