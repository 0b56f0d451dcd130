from typing import Any

from retention.models.blend import fit_blends


def model(dbt: Any, session: Any) -> Any:
    return fit_blends(
        dbt.ref("int_model_scores").df(),
        dbt.ref("int_replayed_outcomes").df(),
        dbt.ref("int_replay").df(),
    )
