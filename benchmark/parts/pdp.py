"""PDP files to student-semester features, against DataKind's student-success-tool."""

from collections.abc import Iterator

from benchmark import markdown, measure
from benchmark.bench import Bench, Target
from benchmark.builds import College, dbt
from benchmark.environments import install
from benchmark.pdp_files import COHORT_FILE, COURSE_FILE, write_pdp
from benchmark.records import in_child
from benchmark.stages import Stage

_TOOL, _TOOL_PYTHON = "student-success-tool==0.3.10", ">=3.10,<3.13"
_DRIVER = measure.PROJECT / "benchmark/timed/datakind.py"
# `dbt run` would leave out the seeds.
_TO_FEATURES = ["build", "--select", "+features", "--resource-type", "model seed"]


def run(bench: Bench) -> Iterator[Target]:
    markdown.heading(f"PDP files to features: {bench.pdp_rows:,} course rows")
    records = bench.new_folder()
    in_child(write_pdp, records, bench.pdp_rows, bench.seed)
    markdown.table(
        *("Tool", "Read, s", "Features, s", "Both, s", "Whole command, s", "Peak GB"),
        *("Rows", "Columns", "Columns with values"),
    )

    build = dbt(College("PDP", records), bench.new_folder(), _TO_FEATURES)
    with build.warehouse() as warehouse:
        features = warehouse.table("features")
        (counts,) = features.aggregate("count(columns(*))").fetchall()
        shape = len(features), len(counts), sum(map(bool, counts))
    sql = sum(build.stages[stage].seconds for stage in (Stage.FEATURES, Stage.OTHER_SQL))
    ours = _row("This warehouse", build.run, build.stages[Stage.LOAD].seconds, sql, *shape)

    python = install(bench.new_folder(), _TOOL_PYTHON, _TOOL)
    # -I keeps the driver's folder, and this project, off the tool's import path.
    process = measure.run([python, "-I", _DRIVER, COHORT_FILE, COURSE_FILE], records)
    theirs = _row(f"`{_TOOL}`", process, **process.printed_json())

    markdown.paragraph(
        "Our time is the load and every seed and SQL model up to `features`, without dbt's "
        "start-up or its time between steps. The tool's is its validated read and "
        "`make_student_term_dataset`, without imports. The two make different features. Our rows "
        "are a student's Fall and Spring semesters, each at the census and at grades; the tool's "
        "are a student's terms, with Summers."
    )
    markdown.slowest_steps("of ours", build)
    yield Target(
        f"PDP files to features, {bench.pdp_rows:,} course rows",
        "at least 10 times as fast as student-success-tool",
        f"{theirs / ours:.2f} times ({ours:.1f} s against {theirs:.1f} s)",
        theirs / ours >= 10,
    )


def _row(
    tool: str,
    process: measure.Run,
    read_seconds: float,
    feature_seconds: float,
    rows: int,
    columns: int,
    filled_columns: int,
) -> float:
    """Prints one side's figures, and gives the time that is compared."""
    both = read_seconds + feature_seconds
    figures = read_seconds, feature_seconds, both, process.seconds, process.peak_gb
    markdown.row(tool, *(f"{each:.1f}" for each in figures), f"{rows:,}", columns, filled_columns)
    return both
