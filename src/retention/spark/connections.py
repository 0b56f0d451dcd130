"""dbt-spark's session connection, on the build's own session."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dbt.adapters.contracts.connection import Connection, ConnectionState
from dbt.adapters.spark import session as dbt_session
from dbt.adapters.spark.connections import (
    SparkConnectionManager,
    SparkConnectionMethod,
    SparkCredentials,
)

from retention.spark.session import session_in


@dataclass
class Credentials(SparkCredentials):
    path: str = "output/build/spark"
    method: SparkConnectionMethod = SparkConnectionMethod.SESSION
    host: str | None = "session"

    @property
    def type(self) -> str:
        return "retention_spark"

    @property
    def folder(self) -> Path:
        return Path(self.path).resolve()

    def _connection_keys(self) -> tuple[str, ...]:
        return "path", "schema"


class _Handle(dbt_session.SessionConnectionWrapper):
    @classmethod
    def _fix_binding(cls, value: Any) -> str:
        """A seed's cell. dbt-spark writes an empty one as 'None', and does not escape quotes."""
        if value is None:
            return "null"
        return "'" + str(value).replace("\\", "\\\\").replace("'", "\\'") + "'"


class Connections(SparkConnectionManager):
    TYPE = "retention_spark"

    @classmethod
    def open(cls, connection: Connection) -> Connection:
        if connection.state != ConnectionState.OPEN:
            assert isinstance(connection.credentials, Credentials)
            # dbt-spark's cursors take the session that is running.
            session_in(connection.credentials.folder)
            connection.handle = _Handle(dbt_session.Connection())
            connection.state = ConnectionState.OPEN
        return connection
