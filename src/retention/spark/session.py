"""Starts Spark with the user's own configuration, and with its state in one private folder."""

import atexit
import os
import sys
from functools import cache
from pathlib import Path

from dbt_common.exceptions import DbtRuntimeError
from pyspark import SparkConf, SparkContext
from pyspark.errors import PySparkRuntimeError
from pyspark.sql import SparkSession

# These override the user's.
_REQUIRED = {
    # An overflow or a bad cast fails, as on DuckDB, rather than giving null.
    "spark.sql.ansi.enabled": "true",
    # Seeds hold text such as `${merit_amount}` and backslashes.
    "spark.sql.variable.substitute": "false",
    "spark.sql.parser.escapedStringLiterals": "false",
    "spark.sql.sources.default": "parquet",
    "spark.sql.legacy.createHiveTableByDefault": "false",
    # PySpark turns this on itself, and it garbles dbt's log.
    "spark.ui.showConsoleProgress": "false",
}
_DEFAULTS = {
    "spark.app.name": "retention",
    "spark.ui.enabled": "false",
    "spark.log.level": "ERROR",
}
_LOCAL_DEFAULTS = {
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.sql.shuffle.partitions": str(2 * (os.cpu_count() or 1)),
}


@cache
def session_in(folder: Path) -> SparkSession:
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    conf = _users_configuration()
    is_local = conf.get("spark.master", "local").startswith("local")
    for name, value in (_DEFAULTS | (_LOCAL_DEFAULTS if is_local else {})).items():
        conf.setIfMissing(name, value)
    conf.setIfMissing("spark.local.dir", str(folder / "scratch"))
    conf.setAll(list((_REQUIRED | _catalog_in(folder)).items()))
    if is_local:
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
    # Derby would otherwise write its log in the working directory.
    assert SparkContext._jvm is not None
    SparkContext._jvm.System.setProperty("derby.stream.error.file", str(folder / "derby.log"))
    spark = SparkSession.builder.config(conf=conf).enableHiveSupport().getOrCreate()
    # Left to the JVM's own shutdown, executors are killed and restarted, with pages of errors.
    atexit.register(spark.stop)
    return spark


def table_folder(folder: Path, relation: str) -> Path:
    """Where the table named `schema.table` keeps its Parquet files."""
    schema, table = relation.lower().split(".")
    return folder / "tables" / f"{schema}.db" / table


def _users_configuration() -> SparkConf:
    # Spark's 1 GB is too little for a driver that is also the executor. spark.driver.memory wins.
    os.environ.setdefault("SPARK_DRIVER_MEMORY", "4g")
    try:
        # Only a running JVM has read spark-defaults.conf and PYSPARK_SUBMIT_ARGS.
        SparkContext._ensure_initialized()
    except PySparkRuntimeError as error:
        raise DbtRuntimeError(
            "Spark did not start. It needs Java 17 or later, on the PATH or in JAVA_HOME."
        ) from error
    return SparkConf()


def _catalog_in(folder: Path) -> dict[str, str]:
    """A catalog of the build's own, since a shared one would show student records to its users."""
    hive = {
        "hive.metastore.uris": "",
        "javax.jdo.option.ConnectionDriverName": "org.apache.derby.jdbc.EmbeddedDriver",
        "javax.jdo.option.ConnectionURL": f"jdbc:derby:{folder / 'metastore'};create=true",
        "hive.exec.scratchdir": f"file:{folder / 'scratch/hive'}",
        "hive.exec.local.scratchdir": str(folder / "scratch/hive_local"),
        "hive.downloaded.resources.dir": str(folder / "scratch/hive_resources"),
    }
    settings = {f"spark.hadoop.{name}": value for name, value in hive.items()}
    return settings | {"spark.sql.warehouse.dir": f"file:{folder / 'tables'}"}
