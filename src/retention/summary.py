"""What a build tells its user at the end."""

from pathlib import Path

import pandas as pd

_FINDINGS_SHOWN = 5


def summarise(folder: Path, reason_for_folder: str | None) -> str:
    def read(table: str) -> pd.DataFrame:
        return pd.read_parquet(folder / f"{table}.parquet")

    info, risks = read("build_info").iloc[0], read("student_risk")
    college = "SIMULATED demo college" if info["is_simulated"] else "Your college"
    lines = [f"{college}, as at the {info['as_of_point']} of {info['as_of_term']}"]
    lines.append(f"{len(risks):,} students are registered.")
    if risks["risk_dropout"].notna().any():
        lines.append(
            f"About {risks['risk_dropout'].sum():,.0f} are expected to drop out after this "
            f"semester; {(risks['risk_tier'] == 'high').sum():,} are in the high-risk tier."
        )
    tests = read("model_performance").query(
        "model == 'combined' and population == 'everyone' and outcome == 'dropped_out' "
        "and metric == 'roc_auc' and value.notna()"
    )
    lines += [
        f"Tested on {test.test_term}, the ranking's ROC AUC was {test.value:.2f}."
        for test in tests.itertuples()
    ]
    lines += [
        f"No {missing.model!s} model. {missing.reason!s}"
        for missing in read("model_status")
        .query("purpose == 'scoring' and not is_fitted")
        .itertuples()
    ]
    findings = read("data_issues")
    lines += [
        f"Note on {found.table_name!s}: {found.issue!s} {found.action!s}"
        for found in findings.head(_FINDINGS_SHOWN).itertuples()
    ]
    if len(findings) > _FINDINGS_SHOWN:
        lines.append(f"data_issues lists {len(findings) - _FINDINGS_SHOWN:,} more findings.")
    if reason_for_folder:
        lines.append(reason_for_folder)
    lines.append(f"Results: {folder} (start with student_risk.parquet or retention.duckdb)")
    return "\n\n" + "\n  ".join(lines) + "\n"
