"""The example queries of docs/bi.md, on the largest simulated college."""

import re
import sys
from collections.abc import Iterator

from benchmark import markdown, measure
from benchmark.bench import STATE_SYSTEM, Bench, Target

_MOST_SECONDS = 0.5


def examples() -> list[tuple[str, str]]:
    """Each query's caption and SQL."""
    page = (measure.PROJECT / "docs/bi.md").read_text("utf-8")
    return re.findall(r"([^\n]*?):?\s*```sql(.*?)```", page, re.DOTALL)


def run(bench: Bench) -> Iterator[Target]:
    college = bench.simulated(bench.sizes[-1])
    markdown.heading(f"Example BI queries: {college.name}")
    database = bench.first_build(college).database
    markdown.paragraph("Each runs once in a new process, from opening the file to the last row.")
    markdown.table("Query", "Rows", "Seconds", "Peak GB")
    times = []
    for caption, sql in examples():
        process = measure.run([sys.executable, "-m", "benchmark.timed.query", database, sql])
        result = process.printed_json()
        times.append(result["seconds"])
        markdown.row(caption, f"{result['rows']:,}", f"{times[-1]:.3f}", f"{process.peak_gb:.1f}")
    yield Target(
        f"Example BI queries, {STATE_SYSTEM:,} students",
        f"well under a second each, taken as {_MOST_SECONDS} s",
        f"slowest {max(times):.3f} s at {bench.sizes[-1]:,} students",
        max(times) <= _MOST_SECONDS if bench.sizes[-1] >= STATE_SYSTEM else None,
    )
