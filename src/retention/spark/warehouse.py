"""A build's tables as the Parquet folders of a Spark catalog."""

import re
import shutil
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path

import duckdb
import pandas as pd
from pyspark.sql import DataFrame
from pyspark.sql import functions as sf

from retention.engines import collect
from retention.spark.session import session_in, table_folder
from retention.warehouse import UnreadableTable

_ROWS_PER_BATCH = 250_000
# A line of a query plan that reads a stored table or a file.
_STORED_TABLE = re.compile(r"^[ :|+-]*(?:Relation|RelationV2|HiveTableRelation)\b ?([\w.]*)", re.M)
# dbt's threads share the temporary views.
_VIEWS = threading.Lock()


class SparkWarehouse:
    def __init__(self, folder: Path, schema: str) -> None:
        self._folder, self._schema = folder, schema
        self._spark = session_in(folder)

    def drop_files(self, relation: str) -> None:
        """A killed build leaves files that the catalog does not know, and that block a table."""
        shutil.rmtree(table_folder(self._folder, relation), ignore_errors=True)

    def replace_input(self, files: Mapping[str, Path]) -> None:
        self._spark.sql("create schema if not exists input")
        for name, file in files.items():
            self._spark.sql(f"drop table if exists input.{name}")
            self.drop_files(f"input.{name}")
            self._spark.read.parquet(f"file:{file}").write.saveAsTable(f"input.{name}")

    def reader(self, relations: Mapping[str, str]) -> duckdb.DuckDBPyConnection:
        reader = duckdb.connect(config={"temp_directory": str(self._folder / "scratch/duckdb")})
        for name, relation in relations.items():
            # Spark numbers the files of a sorted table in order.
            files = sorted(map(str, table_folder(self._folder, relation).glob("part-*.parquet")))
            reader.read_parquet(files, hive_partitioning=False).create_view(name)
        return reader

    def as_of_semester(self) -> int:
        as_of = self._spark.table(f"{self._schema}.int_as_of").first()
        return int(as_of["semester_index"]) if as_of else 0

    def run_twice(
        self, sql: str, readable: Mapping[str, bool], terms: list[str], fewer_terms: list[str]
    ) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
        tables = {name: self._spark.table(f"{self._schema}.{name}") for name in readable}
        self._refuse_other_tables(sql, tables)

        def run(shown: list[str]) -> DataFrame:
            is_shown = sf.col("term").isin(shown)
            views = {
                name: rows.where(is_shown) if readable[name] else rows
                for name, rows in tables.items()
            }
            return self._query(sql, views).persist()

        whole, cut = run(terms), run(fewer_terms)
        try:
            batches = whole.count() // _ROWS_PER_BATCH + 1
            student = "student_id" if "student_id" in whole.columns else sf.lit(0)
            for batch in range(batches):
                is_in_batch = sf.pmod(sf.hash(student), batches) == batch
                yield collect(whole.where(is_in_batch)), collect(cut.where(is_in_batch))
        finally:
            whole.unpersist()
            cut.unpersist()

    def _refuse_other_tables(self, sql: str, tables: Mapping[str, DataFrame]) -> None:
        """With stand-ins for these tables, the query's plan must read nothing that is stored."""
        stand_ins = {
            name: self._spark.createDataFrame([], rows.schema) for name, rows in tables.items()
        }
        [[plan]] = self._query(f"explain extended\n{sql}", stand_ins).collect()
        if stored := _STORED_TABLE.search(plan):
            name = stored[1].removeprefix("spark_catalog.") or "a file"
            raise UnreadableTable(f"It reads {name}.")

    def _query(self, sql: str, views: Mapping[str, DataFrame]) -> DataFrame:
        """The query, reading each view in place of the table of that name."""
        names = "|".join(map(re.escape, views))
        sql = re.sub(rf"\b{re.escape(self._schema)}\.({names})\b", r"global_temp.\1", sql)
        with _VIEWS:
            for name, rows in views.items():
                rows.createOrReplaceGlobalTempView(name)
            return self._spark.sql(sql)
