"""One query of a published database."""

import json
import sys
import time

import duckdb

from benchmark.measure import SAMPLE_SECONDS

if __name__ == "__main__":
    file, sql = sys.argv[1:]
    started = time.perf_counter()
    with duckdb.connect(file, read_only=True) as database:
        rows = database.sql(sql).fetchall()
        print(json.dumps({"seconds": time.perf_counter() - started, "rows": len(rows)}))
        # A query can end between two samples of its memory.
        time.sleep(2 * SAMPLE_SECONDS)
