from functools import partial
from typing import Any

from retention.engines import collect, in_batches
from retention.models.scores import COLUMNS, score_students


def model(dbt: Any, session: Any) -> Any:
    fits = collect(dbt.ref("fitted_models").filter("model != 'two_stage'"))
    students = dbt.ref("int_students_to_score")
    return in_batches(
        students, ["semester_index", "fit_batch"], partial(score_students, fits), COLUMNS
    )
