"""dbt-spark, with Python models and hooks run in the live session rather than on Databricks."""

import threading
from pathlib import Path
from typing import Any

from dbt.adapters.base.impl import PythonJobHelper
from dbt.adapters.base.meta import available
from dbt.adapters.base.plugin import AdapterPlugin
from dbt.adapters.base.relation import BaseRelation
from dbt.adapters.spark import impl

from retention.spark.connections import Connections, Credentials
from retention.spark.session import session_in
from retention.spark.warehouse import SparkWarehouse
from retention.steps import run_step

# Python models set thread limits for the whole process, and each fills the driver's cores.
_ONE_AT_A_TIME = threading.Lock()


class _InSession(PythonJobHelper):
    def __init__(self, parsed_model: dict[str, Any], credential: Credentials) -> None:
        self._model = parsed_model
        self._spark = session_in(credential.folder)

    def submit(self, compiled_code: str) -> None:
        code: dict[str, Any] = {"__name__": self._model["name"]}
        exec(compile(compiled_code.lstrip(), self._model["original_file_path"], "exec"), code)
        self._spark.sparkContext.setJobDescription(self._model["name"])
        try:
            with _ONE_AT_A_TIME:
                rows = code["model"](code["dbtObj"](self._spark.table), self._spark)
            rows.write.saveAsTable(self._model["relation_name"])
        finally:
            self._spark.sparkContext.setJobDescription(None)


# dbt finds an adapter's version by the name of its class.
class SparkAdapter(impl.SparkAdapter):
    ConnectionManager = Connections

    @property
    def default_python_submission_method(self) -> str:
        return "session"

    @property
    def python_submission_helpers(self) -> dict[str, type[PythonJobHelper]]:
        return {"session": _InSession}

    @classmethod
    def convert_number_type(cls, agate_table: Any, col_idx: int) -> str:
        """As on DuckDB, since a seed's type can reach a contract."""
        return "double" if super().convert_number_type(agate_table, col_idx) == "double" else "int"

    @available
    def retention_step(self, message: str) -> str:
        return run_step(self._warehouse(), self.config.credentials.folder.parents[1], message)

    @available.parse_none
    def drop_relation(self, relation: BaseRelation) -> None:
        super().drop_relation(relation)
        if relation.schema and relation.include_policy.schema:
            self._warehouse().drop_files(str(relation))

    def _warehouse(self) -> SparkWarehouse:
        return SparkWarehouse(self.config.credentials.folder, self.config.credentials.schema)


PLUGIN = AdapterPlugin(
    adapter=SparkAdapter,
    credentials=Credentials,
    include_path=str(Path(__file__).with_name("include")),
    dependencies=["spark"],
    project_name="dbt_retention_spark",
)
