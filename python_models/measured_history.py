from typing import Any

from retention.engines import derive
from retention.models.performance import measure_published


def model(dbt: Any, session: Any) -> Any:
    return derive(
        session,
        measure_published,
        dbt.ref("int_first_published"),
    )
