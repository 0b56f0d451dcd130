"""Both studies, against a notebook that runs their deployable experiments."""

import sys
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmark import markdown, measure, notebook
from benchmark.bench import Bench, Target
from benchmark.builds import Build, College, dbt
from benchmark.environments import install
from benchmark.stages import Stage

_FASTER = "at least 4 times as fast as the notebook"


def run(bench: Bench) -> Iterator[Target]:
    college = bench.study_college or bench.simulated(bench.sizes[0])
    markdown.heading(f"The studies: {college.name}")
    markdown.build_table()
    build = dbt(college, bench.new_folder(), run_studies=True)
    markdown.build_row(f"First build with `run_studies`, {college.as_of_term}", build)
    markdown.slowest_steps("of that build", build)
    if bench.notebook:
        yield from _against(bench, bench.notebook, college, build)
    else:
        yield Target("The studies", _FASTER, "no `--notebook` was given")


def _against(bench: Bench, script: Path, college: College, build: Build) -> Iterator[Target]:
    folder = bench.new_folder()
    python = install(folder, sys.executable, "--requirements", script)
    # -B, so as to write nothing beside the notebook.
    process = measure.run([python, "-B", script, college.records, str(college.as_of_term)], folder)
    theirs = notebook.parse(process.output)
    results = pd.read_parquet(build.published / "study_results.parquet")
    pairs = notebook.paired(theirs, results)
    all_ours = results["value"][results["metric"] == "roc_auc"].count()
    markdown.paragraph(
        f"The notebook took {theirs.seconds:.1f} s by its own clock, which leaves out installation "
        f"and imports, and {process.peak_gb:.1f} GB. It measures {len(theirs.roc_aucs)} pairs of "
        f"experiment and method, of which {len(pairs)} match one of ours. Our time for those "
        "experiments is a run of them alone, plus the build's loading and SQL features. A build "
        f"measures {all_ours} pairs, with the as-published variants and Chen's other designs. Each "
        "side has its own predictors and search."
    )
    markdown.table("Mean ROC AUC", "Matched", "Notebook", "Ours")
    for study, rows in [*pairs.groupby("study"), (None, pairs)]:
        means = (f"{rows[side].mean():.4f}" for side in ("notebook", "ours"))
        markdown.row(f"`{study}`" if study else "Both", len(rows), *means)

    def speed(work: str, goal: str, seconds: float, least: float) -> Target:
        ratio = theirs.seconds / seconds
        measured = f"{ratio:.2f} times ({seconds:.1f} s against {theirs.seconds:.1f} s)"
        return Target(work, goal, measured, ratio >= least)

    alone = measure.run([sys.executable, "-m", "benchmark.timed.studies", build.warehouse_file])
    preparing = sum(build.stages[stage].seconds for stage in (Stage.LOAD, Stage.FEATURES))
    yield speed(
        "The notebook's experiments", _FASTER, preparing + alone.printed_json()["seconds"], 4
    )
    yield speed("All of the studies' models", _FASTER, build.stages[Stage.STUDIES].seconds, 4)
    gain = (pairs["ours"] - pairs["notebook"]).mean()
    measured = f"{gain:+.4f} over {len(pairs)} of the notebook's {len(theirs.roc_aucs)}"
    yield Target("The studies' mean ROC AUC", "at most 0.005 lower", measured, bool(gain >= -0.005))
    whole = "Whole build with `run_studies`"
    yield speed(whole, "faster than the notebook", build.run.seconds, 1)
    yield speed(whole, "aim: twice as fast", build.run.seconds, 2)
