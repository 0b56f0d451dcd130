from typing import Any

from retention.models.fits import fit_each_fall
from retention.models.survival import SurvivalModel


def model(dbt: Any, session: Any) -> Any:
    return fit_each_fall(
        "survival",
        SurvivalModel,
        dbt.ref("model_inputs").df(),
        dbt.ref("model_features").df(),
        dbt.ref("int_replay").df(),
    )
