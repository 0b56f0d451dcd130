from typing import Any

from retention.studies.coefficients import chen_coefficients


def model(dbt: Any, session: Any) -> Any:
    return chen_coefficients(
        dbt.ref("int_chen_semesters").df(),
        dbt.ref("int_chen_experiments").df(),
    )
