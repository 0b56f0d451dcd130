"""What a build tells its user at the end."""

from collections.abc import Hashable, Iterator
from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

_FINDINGS_SHOWN = 6
_MODEL_NAMES = {
    "hazard": "risk",
    "logistic": "logistic",
    "survival": "Cox or Aalen",
    "two_stage": "freshman",
}
METHOD_NAMES = {
    "combined": "the combined model",
    "logistic": "logistic regression",
    "lowest_gpa_first": "lowest GPA first",
}
_WHOLE_BACKTEST = "from model_performance where test_term = 'all' and population = 'everyone'"


def summarise(tables: DuckDBPyConnection, endings: list[str]) -> str:
    """`tables` has each public table under its own name."""
    info = query(tables, "from build_info").iloc[0]
    college = "SIMULATED demo college" if info["data_source"] != "real" else "Your college"
    lines = [
        f"{college}, as at the {info['as_of_point']} of {info['as_of_term']}",
        *_risks(tables),
        *_trial(tables),
        *_findings(tables),
        *endings,
    ]
    return "\n\n" + "\n  ".join(filter(None, lines)) + "\n"


def query(tables: DuckDBPyConnection, sql: str) -> pd.DataFrame:
    """For small results. Tables with a row for each student are aggregated in the query."""
    rows: pd.DataFrame = tables.sql(sql).to_arrow_table().to_pandas()
    return rows


def dropout_tests(tables: DuckDBPyConnection) -> pd.DataFrame:
    """Each method's figures for everyone's dropouts, over the whole back-test."""
    return query(tables, f"{_WHOLE_BACKTEST} and outcome = 'dropped_out'")


def risk_totals(tables: DuckDBPyConnection) -> dict[Hashable, Any]:
    return query(
        tables,
        """
        select
            count(*) as students,
            count(risk_dropout) as scored,
            fsum(risk_dropout) as dropouts,
            if(count(risk_two_years) = count(*), fsum(risk_two_years), null) as two_year_dropouts,
            count(*) filter (risk_tier = 'high') as calls,
            coalesce(fsum(risk_dropout) filter (risk_tier = 'high'), 0) as reached
        from student_risk
        """,
    ).to_dict("records")[0]


def _risks(tables: DuckDBPyConnection) -> Iterator[str]:
    totals = risk_totals(tables)
    yield f"{totals['students']:,} students are registered and have no degree yet."
    if totals["scored"]:
        yield (
            f"About {totals['dropouts']:,.0f} are expected to drop out after this semester, "
            f"{totals['reached']:,.0f} of them among the {totals['calls']:,} in the high tier."
        )
        yield from _backtest(tables)
    missing = query(tables, "from model_status where purpose = 'scoring' and not is_fitted")
    for model, reason in zip(missing["model"], missing["reason"], strict=True):
        yield f"No {_MODEL_NAMES[model]} model. {reason}"


def _backtest(tables: DuckDBPyConnection) -> Iterator[str]:
    tests = dropout_tests(tables)
    if tests.empty:
        yield "The ranking is untested: no back-tested semester has enough known outcomes."
        return
    values = tests.set_index(["model", "metric"])["value"]
    yield "In the back-test:"
    for model, name in METHOD_NAMES.items():
        if model in values:
            yield (
                f"  {name} had {values[model]['found_in_top_10']:.0%} of dropouts in its top "
                f"tenth, and a ROC AUC of {values[model]['roc_auc']:.3f}"
            )
    ranked_by = query(tables, "from build_info")["ranked_by"][0]
    yield f"Students are ranked by {METHOD_NAMES[ranked_by]}."


def _trial(tables: DuckDBPyConnection) -> Iterator[str]:
    losses = query(tables, f"{_WHOLE_BACKTEST} and metric = 'roc_auc_vs_hazard'")
    if len(losses):
        file = query(tables, "from feature_catalog")["feature_file"].iloc[-1]
        yield f"What {file}.sql adds to the hazard model's back-tested ROC AUC (95% interval):"
    for loss in losses.to_dict("records"):
        gain, lower, upper = (0 - loss[name] for name in ("value", "value_upper", "value_lower"))
        verdict = "helps" if lower > 0 else "hurts" if upper < 0 else "no clear change"
        yield f"  {loss['outcome']}: {gain:+.4f} ({lower:+.4f} to {upper:+.4f}), {verdict}"


def _findings(tables: DuckDBPyConnection) -> Iterator[str]:
    # The loader's findings about single files matter least.
    findings = query(tables, "from data_issues").sort_values(
        "file", na_position="first", kind="stable"
    )
    for found in findings.head(_FINDINGS_SHOWN).to_dict("records"):
        rows = f" ({found['row_count']:,.0f} rows)" if pd.notna(found["row_count"]) else ""
        place = found["file"] if pd.notna(found["file"]) else found["table_name"]
        yield f"Note on {place}{rows}: {found['issue']} {found['action']}"
    if len(findings) > _FINDINGS_SHOWN:
        yield f"data_issues lists {len(findings) - _FINDINGS_SHOWN:,} more findings."
