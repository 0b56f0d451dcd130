from typing import Any

from retention.engines import derive
from retention.models.blend import fit_blends


def model(dbt: Any, session: Any) -> Any:
    return derive(
        session,
        fit_blends,
        dbt.ref("int_model_scores").filter("is_sampled"),
        dbt.ref("int_replay"),
    )
