"""The experiments that the notebook runs too, from a built warehouse. Workers' start-up counts."""

import json
import sys
import time

import duckdb

from benchmark.notebook import CHEN_DESIGN
from retention.engines import collect
from retention.studies.chen import run_chen
from retention.studies.lauria import run_lauria

if __name__ == "__main__":
    started = time.perf_counter()
    with duckdb.connect(sys.argv[1], read_only=True) as warehouse:
        table = warehouse.table
        deployable = f"design = '{CHEN_DESIGN}' and not uses_future_information"
        experiments = table("int_chen_experiments").filter(deployable)
        run_chen(collect(table("int_chen_semesters")), collect(experiments))
        run_lauria(collect(table("int_lauria_freshmen")), collect(table("int_lauria_experiments")))
    print(json.dumps({"seconds": time.perf_counter() - started}))
