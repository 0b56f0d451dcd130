from typing import Any

from retention.models.survival import survival_coefficients


def model(dbt: Any, session: Any) -> Any:
    return survival_coefficients(
        dbt.ref("fitted_survival").df(),
    )
