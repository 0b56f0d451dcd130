"""What a build tells its user at the end."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

_FINDINGS_SHOWN = 6
_MODEL_NAMES = {"survival": "dropout", "logistic": "next-semester", "two_stage": "freshman"}


def summarise(folder: Path, reason_for_folder: str | None) -> str:
    info = _read(folder, "build_info").iloc[0]
    college = "SIMULATED demo college" if info["is_simulated"] else "Your college"
    lines = [
        f"{college}, as at the {info['as_of_point']} of {info['as_of_term']}",
        *_risks(folder),
        *_findings(folder),
        reason_for_folder,
        f"Results: {folder} (start with student_risk.parquet or retention.duckdb)",
    ]
    return "\n\n" + "\n  ".join(filter(None, lines)) + "\n"


def _read(folder: Path, table: str) -> pd.DataFrame:
    return pd.read_parquet(folder / f"{table}.parquet")


def _risks(folder: Path) -> Iterator[str]:
    risks = _read(folder, "student_risk")
    yield f"{len(risks):,} students are registered."
    if risks["risk_dropout"].notna().any():
        yield (
            f"About {risks['risk_dropout'].sum():,.0f} are expected to drop out after this "
            f"semester; {(risks['risk_tier'] == 'high').sum():,} are in the high-risk tier."
        )
        tests = _read(folder, "model_performance").query(
            "model == 'combined' and population == 'everyone' and outcome == 'dropped_out' "
            "and metric == 'roc_auc' and value.notna()"
        )
        for test in tests.to_dict("records"):
            yield f"Tested on {test['test_term']}, the ranking's ROC AUC was {test['value']:.2f}."
        if tests.empty:
            yield "The ranking is untested: there are too few later students with known outcomes."
    missing = _read(folder, "model_status").query("purpose == 'scoring' and not is_fitted")
    for model, reason in zip(missing["model"], missing["reason"], strict=True):
        yield f"No {_MODEL_NAMES[model]} model. {reason}"


def _findings(folder: Path) -> Iterator[str]:
    # The loader's findings about single files matter least.
    findings = _read(folder, "data_issues").sort_values("file", na_position="first", kind="stable")
    for found in findings.head(_FINDINGS_SHOWN).to_dict("records"):
        rows = f" ({found['row_count']:,.0f} rows)" if pd.notna(found["row_count"]) else ""
        place = found["file"] or found["table_name"]
        yield f"Note on {place}{rows}: {found['issue']} {found['action']}"
    if len(findings) > _FINDINGS_SHOWN:
        yield f"data_issues lists {len(findings) - _FINDINGS_SHOWN:,} more findings."
