"""The dbt-duckdb plugin through which the project's hooks reach Python."""

import json
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError

from retention import steps
from retention.errors import BuildStopped

_STEPS = {
    step.__name__: step for step in (steps.load, steps.check_feature, steps.publish, steps.preview)
}


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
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
        warehouse = conn.cursor()

        def retention_step(message: str) -> str:
            call = json.loads(message)
            try:
                reply = {"message": _STEPS[call["step"]](warehouse, self._out, call["request"])}
            except BuildStopped as stopped:
                reply = {"error": str(stopped)}
            return json.dumps(reply)

        conn.create_function("retention_step", retention_step, side_effects=True)
