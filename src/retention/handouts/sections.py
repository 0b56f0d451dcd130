"""What the report shows. Nothing here describes fewer than `SMALLEST_GROUP` students."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd
from markupsafe import Markup

from retention.handouts.charts import bars, lines
from retention.summary import METHOD_NAMES, Reader, dropout_tests

SMALLEST_GROUP = 10
_OTHERS = "All others"


class Exhibit(NamedTuple):
    title: str
    note: str
    chart: Markup | None = None
    table: pd.DataFrame | None = None


def large_groups(groups: pd.Series, most: int) -> pd.Series:
    """Pools all but the largest groups, and enough of those to hide a small remainder."""
    sizes = groups.value_counts().sort_index().sort_values(ascending=False, kind="stable")
    shown = sizes[sizes >= SMALLEST_GROUP].head(most)
    if 0 < len(groups) - shown.sum() < SMALLEST_GROUP:
        shown = shown.iloc[:-1]
    return groups.where(groups.isin(shown.index), _OTHERS)


def outlook(read: Reader) -> Iterator[Exhibit]:
    risks = read("student_risk").dropna(subset="risk_dropout")
    if len(risks) < SMALLEST_GROUP:
        return
    curves = read("student_survival").query("model == 'combined'")
    by_term = curves.groupby(["term_order", "term"])["survival"]
    lost = len(risks) - by_term.sum()[by_term.count() == len(risks)].droplevel(0)
    note = "Current students expected to drop out, by their last semester."
    yield Exhibit("When", note, bars(lost - lost.shift(fill_value=0), "Students"))
    if risks["major"].notna().any():
        by_major = risks.groupby(large_groups(risks["major"], 8))["risk_dropout"]
        expected = by_major.sum().sort_values(ascending=False)
        note = "Expected to drop out after this semester, in the largest majors."
        yield Exhibit("Where", note, bars(expected, "Students"))


def past(read: Reader) -> Iterator[Exhibit]:
    rates = read("retention_rates").query("group_type == 'ipeds' and group_name == 'full_time'")
    rates = rates[rates["adjusted_cohort"].fillna(0) >= SMALLEST_GROUP]
    if len(rates):
        names = {"retention_rate": "Back after a year", "graduation_rate_4_years": "Degree in four"}
        names |= {"graduation_rate_6_years": "Degree in six"}
        table = rates.set_index(rates["cohort_order"] // 2)[list(names)].rename(columns=names)
        note = "First-time, full-time Fall entrants, by the IPEDS definition."
        yield Exhibit("Retention by cohort", note, lines(table, "Fall of entry", "Share"))

    curves = read("survival_curves").query("group_type == 'major' and semester_number <= 8")
    curves = curves[curves["at_risk"] >= 3 * SMALLEST_GROUP]
    if len(curves):
        largest = curves.groupby("group_name")["at_risk"].max().nlargest(7).index
        table = curves.pivot(
            index="semester_number", columns="group_name", values="dropout_incidence"
        )
        chart = lines(1 - table[largest], "Semesters registered", "Not dropped out")
        yield Exhibit("Staying, by major", "The largest majors at entry. Graduates stay.", chart)

    flows = read("stem_flows")
    flows = flows[flows["students"] >= 3 * SMALLEST_GROUP].query("years_after_entry <= 4")
    if len(flows):
        years = flows["years_after_entry"].max()
        names = {"stayed_share": "Same major", "switched_within_stem_share": "Other STEM"}
        names |= {"left_stem_share": "Left STEM", "left_college_share": "Left college"}
        flows = flows[flows["years_after_entry"] == years].nlargest(8, "students")
        table = flows.set_index("starting_major")[list(names)].rename(columns=names)
        note = f"Where STEM starters are at the end of year {years}."
        yield Exhibit("STEM flows", note, bars(table, "Share of starters", is_share=True))

    listed = read("risk_reasons").merge(read("advisor_list")[["student_id"]])
    main = listed.query("reason_rank == 1")["topic"].str.replace("_", " ").str.capitalize()
    if len(main) >= SMALLEST_GROUP:
        note = "The main reason for each student in the high tier. These are signs, not causes."
        yield Exhibit("Drivers", note, bars(large_groups(main, 8).value_counts(), "Students"))


def trust(read: Reader) -> Iterator[Exhibit]:
    tests = dropout_tests(read)
    if len(tests):
        found = tests.query("metric == 'found_in_top_10'").set_index("model")["value"]
        found = found.reindex(list(METHOD_NAMES)).dropna().rename(METHOD_NAMES)
        found = pd.concat([found, pd.Series({"picking at random": 0.1})]).rename(str.capitalize)
        found = found.rename(lambda name: str(name).replace("gpa", "GPA"))
        note = "Past semesters, scored with only what was known then."
        chart = bars(found, "Dropouts found in the top tenth", is_share=True)
        yield Exhibit("Against simple rules", note, chart)

        scored = read("backtest_scores").query("not is_dropout_by_rule")
        scored = scored.merge(read("student_semesters")[["student_id", "term", "dropped_out"]])
        scored = scored.dropna(subset="dropped_out").astype({"dropped_out": float})
        bands = scored["risk_dropout"].rank(method="first") * min(10, len(scored) // 20)
        means = scored.groupby((bands - 1) // len(scored))[["risk_dropout", "dropped_out"]].mean()
        table = means.set_axis(["If exactly right", "Actual"], axis=1)
        chart = lines(table.set_index(means["risk_dropout"]), "Predicted", "Dropped out", "xy")
        yield Exhibit("Calibration", "Those past students, in equal bands of risk.", chart)

    plan = read("capacity_plan").set_index("calls")
    if len(plan := plan[plan.index >= SMALLEST_GROUP]):
        names = {"expected_dropouts_reached": "By today's risks", "reached_at_random": "At random"}
        names |= {"reached_at_backtest_rate": "At the back-test's rate"}
        table = plan[list(names)].rename(columns=names).dropna(axis=1, how="all")
        chart = lines(table, "Students called", "Dropouts reached", shares="")
        yield Exhibit("Call N, reach M", "Calling from the top of the list.", chart)

    audit = read("fairness_audit").query("not is_suppressed")
    if len(audit):
        names = {"dropout_rate": "Dropped out", "missed_leaver_rate": "Leavers missed"}
        names |= {"false_alarm_rate": "False alarms", "calibration_gap": "Risk less actual"}
        cells = audit.assign(cell=_with_intervals(audit, "{:.0%}"))
        cells = cells.replace({"group_name": {"true": "Yes", "false": "No"}})
        cells["attribute"] = cells["attribute"].str.removeprefix("is_").str.replace("_", " ")
        table = cells.pivot(index=["attribute", "group_name"], columns="metric", values="cell")
        note = (
            "The back-tested high tier, with 95% intervals. A group with under 10 dropouts or 10 "
            "stayers in the back-test is left out: nothing is known of how it fares."
        )
        table = table[list(names)].rename(columns=names).rename_axis(["Attribute", "Group"])
        yield Exhibit("Fairness", note, table=table.reset_index())


def studies(read: Reader) -> Iterator[Exhibit]:
    results = read("study_results").query("metric == 'roc_auc'").dropna(subset="value")
    for title, rows in {
        "Lauría 2020": "study == 'lauria'",
        "Chen 2018": "design == 'experiment 1' and window_semesters == 2 and horizon == 6",
    }.items():
        if len(shown := results.query(rows)):
            table = shown[["experiment", "method"]].rename(columns=str.capitalize)
            table["Here"] = _with_intervals(shown, "{:.2f}")
            table["In the paper"] = shown["paper_value"].map("{:.2f}".format, na_action="ignore")
            yield Exhibit(title, "ROC AUC on the test class, with 95% intervals.", table=table)


def _with_intervals(rows: pd.DataFrame, style: str) -> list[str]:
    figures = rows[["value", "value_lower", "value_upper"]].to_numpy()
    return [f"{style} ({style} to {style})".format(*row).replace("-0%", "0%") for row in figures]
