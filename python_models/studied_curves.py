from typing import Any

from retention.engines import derive
from retention.models.curves import survival_curves


def model(dbt: Any, session: Any) -> Any:
    return derive(
        session,
        survival_curves,
        dbt.ref("int_chen_spell_counts"),
    )
