"""What a build tells its user at the end."""

from collections.abc import Callable, Iterator

import pandas as pd

# A public table, by name.
Reader = Callable[[str], pd.DataFrame]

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
_WHOLE_BACKTEST = "test_term == 'all' and population == 'everyone'"


def summarise(read: Reader, endings: list[str]) -> str:
    info = read("build_info").iloc[0]
    college = "SIMULATED demo college" if info["data_source"] != "real" else "Your college"
    lines = [
        f"{college}, as at the {info['as_of_point']} of {info['as_of_term']}",
        *_risks(read),
        *_trial(read),
        *_findings(read),
        *endings,
    ]
    return "\n\n" + "\n  ".join(filter(None, lines)) + "\n"


def dropout_tests(read: Reader) -> pd.DataFrame:
    """Each method's figures for everyone's dropouts, over the whole back-test."""
    return read("model_performance").query(f"{_WHOLE_BACKTEST} and outcome == 'dropped_out'")


def _risks(read: Reader) -> Iterator[str]:
    risks = read("student_risk")
    yield f"{len(risks):,} students are registered and have no degree yet."
    if risks["risk_dropout"].notna().any():
        high = risks["risk_dropout"][risks["risk_tier"] == "high"]
        yield (
            f"About {risks['risk_dropout'].sum():,.0f} are expected to drop out after this "
            f"semester, {high.sum():,.0f} of them among the {len(high):,} in the high tier."
        )
        yield from _backtest(read)
    missing = read("model_status").query("purpose == 'scoring' and not is_fitted")
    for model, reason in zip(missing["model"], missing["reason"], strict=True):
        yield f"No {_MODEL_NAMES[model]} model. {reason}"


def _backtest(read: Reader) -> Iterator[str]:
    tests = dropout_tests(read)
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
    yield f"Students are ranked by {METHOD_NAMES[read('build_info')['ranked_by'][0]]}."


def _trial(read: Reader) -> Iterator[str]:
    losses = read("model_performance").query(f"{_WHOLE_BACKTEST} and metric == 'roc_auc_vs_hazard'")
    if len(losses):
        file = read("feature_catalog")["feature_file"].iloc[-1]
        yield f"What {file}.sql adds to the hazard model's back-tested ROC AUC (95% interval):"
    for loss in losses.to_dict("records"):
        gain, lower, upper = (-loss[name] for name in ("value", "value_upper", "value_lower"))
        verdict = "helps" if lower > 0 else "hurts" if upper < 0 else "no clear change"
        yield f"  {loss['outcome']}: {gain:+.4f} ({lower:+.4f} to {upper:+.4f}), {verdict}"


def _findings(read: Reader) -> Iterator[str]:
    # The loader's findings about single files matter least.
    findings = read("data_issues").sort_values("file", na_position="first", kind="stable")
    for found in findings.head(_FINDINGS_SHOWN).to_dict("records"):
        rows = f" ({found['row_count']:,.0f} rows)" if pd.notna(found["row_count"]) else ""
        place = found["file"] if pd.notna(found["file"]) else found["table_name"]
        yield f"Note on {place}{rows}: {found['issue']} {found['action']}"
    if len(findings) > _FINDINGS_SHOWN:
        yield f"data_issues lists {len(findings) - _FINDINGS_SHOWN:,} more findings."
