"""What a publication holds besides its tables."""

import json
from functools import cache
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq

from retention import history
from retention.handouts.report import write_report
from retention.handouts.workbook import write_workbook


def add_files(draft: Path) -> None:
    @cache
    def read(table: str) -> pd.DataFrame:
        return pd.read_parquet(draft / f"{table}.parquet")

    info = read("build_info").iloc[0]
    rows = pq.read_table(draft / "risk_history.parquet")
    history.write_new_revision(rows, draft / history.folder_name(info["is_simulated"]))
    write_report(read, draft / "report.html")
    kind = "SIMULATED students" if info["is_simulated"] else "Students"
    title = f"{kind} to reach out to, as at the {info['as_of_point']} of {info['as_of_term']}"
    split_by = json.loads(info["settings"])["split_advisor_list_by"]
    write_workbook(read("advisor_list"), title, split_by, draft / "advisor_list.xlsx")
