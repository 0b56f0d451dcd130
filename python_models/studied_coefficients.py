from typing import Any

from retention.engines import derive
from retention.studies.coefficients import chen_coefficients


def model(dbt: Any, session: Any) -> Any:
    return derive(
        session,
        chen_coefficients,
        dbt.ref("int_chen_semesters"),
        dbt.ref("int_chen_experiments"),
    )
