from typing import Any

from retention.studies.chen import run_chen


def model(dbt: Any, session: Any) -> Any:
    return run_chen(
        dbt.ref("int_chen_semesters").df(),
        dbt.ref("int_chen_experiments").df(),
    )
