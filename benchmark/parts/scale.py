"""A first build of each simulated college."""

from collections.abc import Iterator

from benchmark import markdown
from benchmark.bench import STATE_SYSTEM, Bench, Target

_MOST_GB = 8


def run(bench: Bench) -> Iterator[Target]:
    markdown.heading("Scale: first builds of simulated colleges")
    markdown.build_table()
    previous = None
    for students in bench.sizes:
        build = bench.first_build(bench.simulated(students))
        markdown.build_row(f"{students:,} students", build)
        if previous:
            fewer, smaller = previous
            growth = students / fewer
            time, peak = build.run.seconds / smaller.seconds, build.run.peak_gb / smaller.peak_gb
            yield Target(
                f"From {fewer:,} to {students:,} students",
                f"at most {growth:.3g} times the time",
                f"{time:.2f} times the time, {peak:.2f} times the memory",
                time <= growth,
            )
        previous = students, build.run
    markdown.slowest_steps(f"at {students:,} students", build)
    yield Target(
        f"{STATE_SYSTEM:,} students",
        f"within {_MOST_GB} GB",
        f"{build.run.peak_gb:.2f} GB at {students:,} students",
        build.run.peak_gb <= _MOST_GB if students >= STATE_SYSTEM else None,
    )
