from functools import partial
from typing import Any

from retention.engines import collect, in_batches
from retention.models.blend import blend_scores
from retention.models.scores import COLUMNS


def model(dbt: Any, session: Any) -> Any:
    blend = partial(blend_scores, collect(dbt.ref("fitted_blends")))
    scores = dbt.ref("int_model_scores").filter("is_reported")
    return in_batches(scores, ["semester_index", "scoring_batch"], blend, COLUMNS)
