from typing import Any

from retention.engines import derive
from retention.models.feature_checks import measure_features


def model(dbt: Any, session: Any) -> Any:
    return derive(
        session,
        measure_features,
        dbt.ref("int_sampled_inputs"),
        dbt.ref("int_filled_counts"),
        dbt.ref("int_listed_features"),
        dbt.ref("int_replay"),
    )
