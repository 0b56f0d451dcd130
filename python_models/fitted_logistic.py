from typing import Any

from retention.models.fits import fit_each_fall
from retention.models.logistic import LogisticModel


def model(dbt: Any, session: Any) -> Any:
    return fit_each_fall(
        "logistic",
        LogisticModel,
        dbt.ref("model_inputs").df(),
        dbt.ref("model_features").df(),
        dbt.ref("int_replay").df(),
    )
