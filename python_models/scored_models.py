from typing import Any

from retention.models.scores import score_semesters


def model(dbt: Any, session: Any) -> Any:
    return score_semesters(
        [
            dbt.ref("fitted_hazard").df(),
            dbt.ref("fitted_logistic").df(),
            dbt.ref("fitted_survival").df(),
        ],
        dbt.ref("model_inputs").df(),
        dbt.ref("int_replay").df(),
    )
