from typing import Any

from retention.models.performance import measure_performance


def model(dbt: Any, session: Any) -> Any:
    return measure_performance(
        dbt.ref("int_backtested_risks").df(),
        dbt.ref("int_tested_outcomes").df(),
    )
