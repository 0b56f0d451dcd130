from typing import Any

from retention.models.blend import blend_scores


def model(dbt: Any, session: Any) -> Any:
    return blend_scores(
        dbt.ref("int_model_scores").df(),
        dbt.ref("int_replayed_outcomes").df(),
        dbt.ref("fitted_blends").df(),
    )
