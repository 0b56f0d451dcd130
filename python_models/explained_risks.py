from functools import partial
from typing import Any

from retention.cache import remembered
from retention.engines import collect, in_batches
from retention.models.reasons import COLUMNS, explain_risks


def model(dbt: Any, session: Any) -> Any:
    explain = partial(
        remembered,
        explain_risks,
        collect(dbt.ref("fitted_models").filter("model in ('hazard', 'logistic', 'survival')")),
        collect(dbt.ref("int_ranking_weights")),
        collect(dbt.ref("model_features")),
    )
    return in_batches(
        dbt.ref("int_students_to_explain"), ["semester_index", "scoring_batch"], explain, COLUMNS
    )
