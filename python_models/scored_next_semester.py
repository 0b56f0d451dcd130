from typing import Any

from retention.models.next_semester import score_next_semester


def model(dbt: Any, session: Any) -> Any:
    return score_next_semester(
        dbt.ref("fitted_next_semester").df(),
        dbt.ref("model_inputs").df(),
    )
