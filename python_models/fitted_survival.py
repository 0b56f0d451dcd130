from typing import Any

from retention.models.survival import fit_survival


def model(dbt: Any, session: Any) -> Any:
    return fit_survival(
        dbt.ref("model_inputs").df(),
        dbt.ref("model_features").df(),
        dbt.ref("int_as_of").df(),
    )
