from typing import Any

from retention.models.curves import survival_curves


def model(dbt: Any, session: Any) -> Any:
    return survival_curves(
        dbt.ref("int_chen_spell_counts").df(),
    )
