"""The dbt-duckdb plugin through which the project's hooks reach Python."""

import gc
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError

from retention.duckdb_warehouse import DuckDBWarehouse
from retention.steps import run_step


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        # The parsed project lives to the end, so the garbage collector need not search it again.
        gc.freeze()
        assert self.creds is not None
        build_folder = Path(self.creds.path).parent
        build_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._out = build_folder.parent
        try:
            duckdb.connect(self.creds.path).close()
        except duckdb.IOException as error:
            raise DbtRuntimeError(
                f"{self.creds.path} cannot be opened. Close any other build or program that has it "
                "open, even read-only. If none has, delete it: the next build makes it again."
            ) from error

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        warehouse = DuckDBWarehouse(conn.cursor())

        def retention_step(message: str) -> str:
            return run_step(warehouse, self._out, message)

        conn.create_function("retention_step", retention_step, side_effects=True)
