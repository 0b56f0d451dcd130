"""Where dbt looks for the `retention_spark` adapter. Its code is in `retention.spark`."""

from importlib.util import find_spec

from dbt_common.exceptions import DbtRuntimeError


def __getattr__(name: str) -> object:
    # On demand, because `dbt --version` imports every adapter, with or without the extra.
    if name != "Plugin":
        raise AttributeError(name)
    if not (find_spec("pyspark") and find_spec("dbt.adapters.spark")):
        raise DbtRuntimeError(
            "The spark target needs the `spark` extra. Run `uv sync --extra spark` in a clone, or "
            "install the package as `retention-warehouse[spark]`."
        )
    from retention.spark.adapter import PLUGIN

    return PLUGIN
