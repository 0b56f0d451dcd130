from typing import Any

from retention.engines import derive
from retention.studies.lauria import run_lauria


def model(dbt: Any, session: Any) -> Any:
    return derive(
        session,
        run_lauria,
        dbt.ref("int_lauria_freshmen"),
        dbt.ref("int_lauria_experiments"),
    )
