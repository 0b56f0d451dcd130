"""One self-contained page for a college's leaders."""

from pathlib import Path

from duckdb import DuckDBPyConnection
from jinja2 import Environment, PackageLoader

from retention.handouts import sections
from retention.summary import METHOD_NAMES, dropout_tests, query, risk_totals


def write_report(tables: DuckDBPyConnection, path: Path) -> None:
    info, totals = query(tables, "from build_info").iloc[0], risk_totals(tables)
    found = dropout_tests(tables).query("metric == 'found_in_top_10'")
    issues = query(tables, "from data_issues")
    # The others can quote a cell or a file's name, and so a student's.
    is_general = issues["finding"].notna() | (issues["table_name"] == "student_risk")
    is_general &= issues["file"].isna()
    offered = query(tables, "from feature_catalog where status = 'offered to the models'")
    templates = Environment(loader=PackageLoader("retention.handouts", "."), autoescape=True)
    page = templates.get_template("report.html.jinja").render(
        info=info,
        students=totals["students"] if totals["scored"] >= sections.SMALLEST_GROUP else None,
        dropouts=totals["dropouts"],
        two_year_dropouts=totals["two_year_dropouts"],
        calls=totals["calls"] if totals["calls"] >= sections.SMALLEST_GROUP else None,
        reached=totals["reached"],
        found=found.set_index("model").to_dict("index"),
        ranked_by=METHOD_NAMES[info["ranked_by"]],
        outlook=list(sections.outlook(tables)),
        parts={
            "What has happened": list(sections.past(tables)),
            "How far to trust the list": list(sections.trust(tables)),
            "The two studies": list(sections.studies(tables)),
        },
        issues=issues[is_general].to_dict("records"),
        other_issues=(~is_general).sum(),
        models=query(tables, "from model_status where purpose = 'scoring'").to_dict("records"),
        features=offered["label"],
    )
    path.write_text(page, encoding="utf-8")
