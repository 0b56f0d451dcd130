"""The report or the advisors' workbook, from a published database."""

import json
import sys
import time
from pathlib import Path

import duckdb

from retention.handouts.report import write_report
from retention.handouts.workbook import write_workbook

if __name__ == "__main__":
    database, file = map(Path, sys.argv[1:])
    started = time.perf_counter()
    with duckdb.connect(database, read_only=True) as tables:
        if file.suffix == ".html":
            write_report(tables, file)
        else:
            write_workbook(tables.table("advisor_list").df(), "Students", None, file)
    print(json.dumps({"seconds": time.perf_counter() - started}))
