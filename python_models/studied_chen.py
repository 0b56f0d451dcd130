from typing import Any

from retention.engines import derive
from retention.studies.chen import run_chen


def model(dbt: Any, session: Any) -> Any:
    return derive(
        session,
        run_chen,
        dbt.ref("int_chen_semesters"),
        dbt.ref("int_chen_experiments"),
    )
