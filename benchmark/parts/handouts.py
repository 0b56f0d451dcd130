"""The report and the advisors' workbook on their own, for each simulated college."""

import sys
from collections.abc import Iterable

from benchmark import markdown, measure
from benchmark.bench import Bench, Target
from benchmark.stages import Cost

_FILES = ["report.html", "advisor_list.xlsx"]


def run(bench: Bench) -> Iterable[Target]:
    markdown.heading("The report and the workbook")
    markdown.paragraph("Each is written again from the publication. Imports are not timed.")
    markdown.table("Seconds / peak GB", *(f"`{name}`" for name in _FILES))
    for students in bench.sizes:
        database = bench.first_build(bench.simulated(students)).database
        command = [sys.executable, "-m", "benchmark.timed.handouts", str(database)]
        runs = [measure.run([*command, bench.new_folder() / name]) for name in _FILES]
        costs = [Cost(each.printed_json()["seconds"], each.peak_gb) for each in runs]
        markdown.row(f"{students:,} students", *map(markdown.cost, costs))
    return []
