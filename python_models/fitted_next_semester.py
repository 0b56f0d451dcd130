from typing import Any

from retention.models.next_semester import fit_next_semester


def model(dbt: Any, session: Any) -> Any:
    return fit_next_semester(
        dbt.ref("model_inputs").df(),
        dbt.ref("model_features").df(),
        dbt.ref("int_as_of").df(),
    )
