from typing import Any

from retention.models.two_stage import score_freshmen


def model(dbt: Any, session: Any) -> Any:
    return score_freshmen(
        dbt.ref("fitted_freshmen").df(),
        dbt.ref("model_inputs").df(),
    )
