from typing import Any

from retention.models.coverage import feature_coverage


def model(dbt: Any, session: Any) -> Any:
    return feature_coverage(
        dbt.ref("model_inputs").df(),
        dbt.ref("feature_labels").df(),
        dbt.ref("int_as_of").df(),
    )
