"""Loading the smallest simulated college from each file format."""

from collections.abc import Iterable

from benchmark import markdown
from benchmark.bench import Bench, Target
from benchmark.builds import College, dbt
from benchmark.records import WRITERS, in_child, write_simulated_as
from benchmark.stages import Cost, Stage

# dbt runs no hook, and so loads nothing, unless a model is selected.
_ONLY_LOAD = ["run", "--select", "stg_terms"]


def run(bench: Bench) -> Iterable[Target]:
    students = bench.sizes[0]
    markdown.heading(f"File formats: {students:,} simulated students")
    markdown.table("Format", "MB", "Rows loaded", "Load, s / GB", "Whole command, s / GB")
    for form in WRITERS:
        records = bench.new_folder()
        in_child(write_simulated_as, records, students, bench.seed, form)
        build = dbt(College(form, records), bench.new_folder(), _ONLY_LOAD)
        files = list(records.iterdir())
        with build.warehouse() as warehouse:
            rows = sum(len(warehouse.table(f"input.{file.stem}")) for file in files)
        markdown.row(
            f"`.{form}`",
            f"{sum(file.stat().st_size for file in files) / 1e6:.1f}",
            f"{rows:,}",
            markdown.cost(build.stages[Stage.LOAD]),
            markdown.cost(Cost(build.run.seconds, build.run.peak_gb)),
        )
    return []
