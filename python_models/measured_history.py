from typing import Any

from retention.models.performance import measure_published


def model(dbt: Any, session: Any) -> Any:
    return measure_published(
        dbt.ref("int_first_published").df(),
    )
