from typing import Any

from retention.models.survival import score_survival


def model(dbt: Any, session: Any) -> Any:
    return score_survival(
        dbt.ref("fitted_survival").df(),
        dbt.ref("model_inputs").df(),
    )
