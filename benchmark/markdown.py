"""Prints Markdown a line at a time, so that an interrupted benchmark loses nothing."""

import textwrap
from collections.abc import Iterable

from benchmark.bench import Target
from benchmark.builds import Build
from benchmark.stages import Cost, Stage

_VERDICTS = {True: "met", False: "**missed**", None: "skipped"}


def heading(text: str) -> None:
    print(f"\n## {text}", flush=True)


def paragraph(text: str) -> None:
    lines = textwrap.fill(text, 100, break_long_words=False, break_on_hyphens=False)
    print(f"\n{lines}", flush=True)


def code(text: str) -> None:
    print(f"\n```text\n{text.strip()}\n```", flush=True)


def table(*columns: str) -> None:
    print()
    row(*columns)
    print("|---" * len(columns) + "|", flush=True)


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def cost(spent: Cost | None) -> str:
    return f"{spent.seconds:.1f} / {spent.peak_gb:.1f}" if spent else ""


def build_table() -> None:
    table("Seconds / peak GB", "Total", *Stage)


def build_row(name: str, build: Build) -> None:
    total = cost(Cost(build.run.seconds, build.run.peak_gb))
    row(name, f"**{total}**", *(cost(build.stages.get(stage)) for stage in Stage))


def slowest_steps(name: str, build: Build) -> None:
    steps = sorted(build.steps, key=lambda step: -step.seconds)[:8]
    labels = {Stage.LOAD: "loading", Stage.PUBLISHING: "publishing"}
    times = (f"{labels.get(s.stage, f'`{s.name}`')} {s.seconds:.2f} s" for s in steps)
    paragraph(f"Slowest steps {name}: {', '.join(times)}.")


def targets(found: Iterable[Target]) -> None:
    table("Work", "Target", "Measured", "Result")
    for target in found:
        row(target.work, target.goal, target.measured, _VERDICTS[target.is_met])
