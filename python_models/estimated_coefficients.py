from typing import Any

from retention.engines import derive
from retention.models.survival import survival_coefficients


def model(dbt: Any, session: Any) -> Any:
    return derive(
        session,
        survival_coefficients,
        dbt.ref("fitted_models").filter("model = 'survival'"),
    )
