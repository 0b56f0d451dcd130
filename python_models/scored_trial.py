from typing import Any

from retention.models.trial import score_without_trial


def model(dbt: Any, session: Any) -> Any:
    inputs = dbt.ref("model_inputs")
    return score_without_trial(
        inputs.df,
        dbt.ref("model_features").df(),
        dbt.ref("int_replay").df(),
    )
