from typing import Any

from retention.models.two_stage import fit_freshmen


def model(dbt: Any, session: Any) -> Any:
    return fit_freshmen(
        dbt.ref("model_inputs").df(),
        dbt.ref("model_features").df(),
        dbt.ref("int_as_of").df(),
    )
