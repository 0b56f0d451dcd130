"""One self-contained page for a college's leaders."""

from pathlib import Path

from jinja2 import Environment, PackageLoader

from retention.handouts import sections
from retention.summary import METHOD_NAMES, Reader, dropout_tests


def write_report(read: Reader, path: Path) -> None:
    info, risks = read("build_info").iloc[0], read("student_risk")
    is_shown = risks["risk_dropout"].count() >= sections.SMALLEST_GROUP
    high = risks["risk_dropout"][risks["risk_tier"] == "high"]
    found = dropout_tests(read).query("metric == 'found_in_top_10'")
    issues = read("data_issues")
    # The others can quote a cell or a file's name, and so a student's.
    is_general = issues["finding"].notna() | (issues["table_name"] == "student_risk")
    is_general &= issues["file"].isna()
    templates = Environment(loader=PackageLoader("retention.handouts", "."), autoescape=True)
    page = templates.get_template("report.html.jinja").render(
        info=info,
        students=len(risks) if is_shown else None,
        dropouts=risks["risk_dropout"].sum(),
        two_year_dropouts=risks["risk_two_years"].sum(min_count=len(risks)),
        calls=len(high) if len(high) >= sections.SMALLEST_GROUP else None,
        reached=high.sum(),
        found=found.set_index("model").to_dict("index"),
        ranked_by=METHOD_NAMES[info["ranked_by"]],
        outlook=list(sections.outlook(read)),
        parts={
            "What has happened": list(sections.past(read)),
            "How far to trust the list": list(sections.trust(read)),
            "The two studies": list(sections.studies(read)),
        },
        issues=issues[is_general].to_dict("records"),
        other_issues=(~is_general).sum(),
        models=read("model_status").query("purpose == 'scoring'").to_dict("records"),
        features=read("feature_catalog").query("status == 'offered to the models'")["label"],
    )
    path.write_text(page, encoding="utf-8")
