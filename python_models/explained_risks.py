from typing import Any

from retention.models.reasons import explain_risks


def model(dbt: Any, session: Any) -> Any:
    return explain_risks(
        [
            dbt.ref("fitted_hazard").df(),
            dbt.ref("fitted_logistic").df(),
            dbt.ref("fitted_survival").df(),
        ],
        dbt.ref("int_students_to_explain").df(),
        dbt.ref("int_ranking_weights").df(),
        dbt.ref("model_features").df(),
    )
