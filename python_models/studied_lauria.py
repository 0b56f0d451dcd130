from typing import Any

from retention.studies.lauria import run_lauria


def model(dbt: Any, session: Any) -> Any:
    return run_lauria(
        dbt.ref("int_lauria_freshmen").df(),
        dbt.ref("int_lauria_experiments").df(),
    )
