"""What the report shows. Nothing here describes fewer than `SMALLEST_GROUP` students."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd
from duckdb import DuckDBPyConnection
from markupsafe import Markup

from retention.handouts.charts import bars, lines
from retention.summary import METHOD_NAMES, dropout_tests, query, risk_totals

SMALLEST_GROUP = 10
_OTHERS = "All others"
_CALIBRATION = """
    with scored as (
        select
            scores.risk_dropout,
            semesters.dropped_out::int as dropped_out,
            row_number() over (order by scores.risk_dropout, student_id, term) as place,
            count(*) over () as students
        from backtest_scores as scores
        join student_semesters as semesters using (student_id, term)
        where not scores.is_dropout_by_rule and semesters.dropped_out is not null
    )
    select favg(risk_dropout) as "If exactly right", avg(dropped_out) as "Actual"
    from scored
    group by greatest(place * least(10, students // 20) - 1, 0) // students
    order by min(place)
"""


class Exhibit(NamedTuple):
    title: str
    note: str
    chart: Markup | None = None
    table: pd.DataFrame | None = None


def large_groups(groups: pd.DataFrame, most: int) -> pd.DataFrame:
    """Pools all but the largest groups, and enough of those to hide a small remainder.

    `groups` has each group's `name`, its `students`, and any other columns to add up.
    """
    sizes = groups.dropna(subset="name").set_index("name")["students"].sort_index()
    shown = sizes[sizes >= SMALLEST_GROUP].sort_values(ascending=False, kind="stable").head(most)
    if 0 < groups["students"].sum() - shown.sum() < SMALLEST_GROUP:
        shown = shown.iloc[:-1]
    names = groups["name"].where(groups["name"].isin(shown.index), _OTHERS)
    return groups.drop(columns="name").groupby(names).sum()


def outlook(tables: DuckDBPyConnection) -> Iterator[Exhibit]:
    if (scored := risk_totals(tables)["scored"]) < SMALLEST_GROUP:
        return
    lost = query(
        tables,
        f"""
        select term, {scored} - fsum(survival) as lost
        from student_survival where model = 'combined'
        group by term_order, term having count(survival) = {scored} order by term_order
        """,
    ).set_index("term")["lost"]
    note = "Current students expected to drop out, by their last semester."
    yield Exhibit("When", note, bars(lost - lost.shift(fill_value=0), "Students"))
    majors = query(
        tables,
        """
        select major as name, count(*) as students, fsum(risk_dropout) as expected
        from student_risk where risk_dropout is not null group by major order by major
        """,
    )
    if majors["name"].notna().any():
        expected = large_groups(majors, 8)["expected"].sort_values(ascending=False)
        note = "Expected to drop out after this semester, in the largest majors."
        yield Exhibit("Where", note, bars(expected, "Students"))


def past(tables: DuckDBPyConnection) -> Iterator[Exhibit]:
    rates = query(tables, "from retention_rates where group_type = 'ipeds'")
    rates = rates[rates["group_name"] == "full_time"]
    rates = rates[rates["adjusted_cohort"].fillna(0) >= SMALLEST_GROUP]
    if len(rates):
        names = {"retention_rate": "Back after a year", "graduation_rate_4_years": "Degree in four"}
        names |= {"graduation_rate_6_years": "Degree in six"}
        table = rates.set_index(rates["cohort_order"] // 2)[list(names)].rename(columns=names)
        note = "First-time, full-time Fall entrants, by the IPEDS definition."
        yield Exhibit("Retention by cohort", note, lines(table, "Fall of entry", "Share"))

    curves = query(
        tables, "from survival_curves where group_type = 'major' and semester_number <= 8"
    )
    curves = curves[curves["at_risk"] >= 3 * SMALLEST_GROUP]
    if len(curves):
        largest = curves.groupby("group_name")["at_risk"].max().nlargest(7).index
        table = curves.pivot(
            index="semester_number", columns="group_name", values="dropout_incidence"
        )
        chart = lines(1 - table[largest], "Semesters registered", "Not dropped out")
        yield Exhibit("Staying, by major", "The largest majors at entry. Graduates stay.", chart)

    flows = query(tables, "from stem_flows where years_after_entry <= 4")
    flows = flows[flows["students"] >= 3 * SMALLEST_GROUP]
    if len(flows):
        years = flows["years_after_entry"].max()
        names = {"stayed_share": "Same major", "switched_within_stem_share": "Other STEM"}
        names |= {"left_stem_share": "Left STEM", "left_college_share": "Left college"}
        flows = flows[flows["years_after_entry"] == years].nlargest(8, "students")
        table = flows.set_index("starting_major")[list(names)].rename(columns=names)
        note = f"Where STEM starters are at the end of year {years}."
        yield Exhibit("STEM flows", note, bars(table, "Share of starters", is_share=True))

    topics = query(
        tables,
        """
        select replace(topic, '_', ' ') as name, count(*) as students
        from risk_reasons semi join advisor_list using (student_id)
        where reason_rank = 1 group by name
        """,
    )
    if topics["students"].sum() >= SMALLEST_GROUP:
        main = large_groups(topics.assign(name=topics["name"].str.capitalize()), 8)["students"]
        note = "The main reason for each student in the high tier. These are signs, not causes."
        chart = bars(main.sort_values(ascending=False, kind="stable"), "Students")
        yield Exhibit("Drivers", note, chart)


def trust(tables: DuckDBPyConnection) -> Iterator[Exhibit]:
    tests = dropout_tests(tables)
    if len(tests):
        found = tests.query("metric == 'found_in_top_10'").set_index("model")["value"]
        found = found.reindex(list(METHOD_NAMES)).dropna().rename(METHOD_NAMES)
        found = pd.concat([found, pd.Series({"picking at random": 0.1})]).rename(str.capitalize)
        found = found.rename(lambda name: str(name).replace("gpa", "GPA"))
        note = "Past semesters, scored with only what was known then."
        chart = bars(found, "Dropouts found in the top tenth", is_share=True)
        yield Exhibit("Against simple rules", note, chart)

        table = query(tables, _CALIBRATION).set_index("If exactly right", drop=False)
        chart = lines(table, "Predicted", "Dropped out", "xy")
        yield Exhibit("Calibration", "Those past students, in equal bands of risk.", chart)

    plan = query(tables, "from capacity_plan").set_index("calls")
    if len(plan := plan[plan.index >= SMALLEST_GROUP]):
        names = {"expected_dropouts_reached": "By today's risks", "reached_at_random": "At random"}
        names |= {"reached_at_backtest_rate": "At the back-test's rate"}
        table = plan[list(names)].rename(columns=names).dropna(axis=1, how="all")
        chart = lines(table, "Students called", "Dropouts reached", shares="")
        yield Exhibit("Call N, reach M", "Calling from the top of the list.", chart)

    audit = query(tables, "from fairness_audit where not is_suppressed")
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


def studies(tables: DuckDBPyConnection) -> Iterator[Exhibit]:
    results = query(tables, "from study_results where metric = 'roc_auc'").dropna(subset="value")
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
