from functools import partial
from typing import Any

from retention.engines import collect, in_batches
from retention.models.two_stage import COLUMNS, score_freshmen


def model(dbt: Any, session: Any) -> Any:
    fits = collect(dbt.ref("fitted_models").filter("model = 'two_stage'"))
    freshmen = dbt.ref("int_freshmen_to_score")
    score = partial(score_freshmen, fits)
    return in_batches(freshmen, ["fit_index", "class_index", "class_batch"], score, COLUMNS)
