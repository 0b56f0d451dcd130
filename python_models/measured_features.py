from typing import Any

from retention.models.feature_checks import measure_features


def model(dbt: Any, session: Any) -> Any:
    return measure_features(
        dbt.ref("model_inputs").df(),
        dbt.ref("int_listed_features").df(),
        dbt.ref("int_replay").df(),
    )
