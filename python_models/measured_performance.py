from typing import Any

from retention.engines import derive
from retention.models.performance import measure_performance


def model(dbt: Any, session: Any) -> Any:
    return derive(
        session,
        measure_performance,
        dbt.ref("int_backtested_risks"),
        dbt.ref("int_tested_outcomes").filter("is_sampled"),
    )
