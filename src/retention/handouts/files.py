"""What a publication holds besides its tables."""

import json
from pathlib import Path

from duckdb import DuckDBPyConnection

from retention import history
from retention.handouts.report import write_report
from retention.handouts.workbook import write_workbook
from retention.summary import query


def add_files(tables: DuckDBPyConnection, draft: Path) -> None:
    info = query(tables, "from build_info").iloc[0]
    added = tables.sql("from risk_history where is_new").to_arrow_table()
    history.write_new_revision(added, draft / history.folder_name(info["is_simulated"]))
    write_report(tables, draft / "report.html")
    kind = "SIMULATED students" if info["is_simulated"] else "Students"
    title = f"{kind} to reach out to, as at the {info['as_of_point']} of {info['as_of_term']}"
    split_by = json.loads(info["settings"])["split_advisor_list_by"]
    students = query(tables, "from advisor_list")
    write_workbook(students, title, split_by, draft / "advisor_list.xlsx")
