from typing import Any

from retention.engines import collect, store
from retention.models.replay import fit_models


def model(dbt: Any, session: Any) -> Any:
    fits = fit_models(
        collect(dbt.ref("int_sampled_inputs")),
        collect(dbt.ref("model_features")),
        collect(dbt.ref("int_replay")),
    )
    return store(session, fits)
