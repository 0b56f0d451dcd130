"""Times each way of using the warehouse, and prints the results as Markdown."""

import argparse
import signal
import sys
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmark import machine, markdown
from benchmark.bench import STATE_SYSTEM, Bench, Target
from benchmark.builds import College
from benchmark.measure import SAMPLE_SECONDS, RunFailed
from benchmark.parts import formats, handouts, pdp, queries, scale, studies, uses
from benchmark.records import term_named

# The parts that need the largest college come last, since it takes the longest.
_MODULES = {
    "uses": uses,
    "studies": studies,
    "formats": formats,
    "pdp": pdp,
    "scale": scale,
    "queries": queries,
    "handouts": handouts,
}


def main() -> None:
    parser = _parser()
    given = parser.parse_args()
    if unknown := set(given.parts) - set(_MODULES):
        parser.error(f"no part is named {', '.join(sorted(unknown))}")
    if given.notebook and not (given.notebook.is_file() and given.study_college):
        parser.error("--notebook takes a file, and needs --study-college")
    try:
        colleges = [_college(*each) for each in given.college]
        study_college = _college(*given.study_college) if given.study_college else None
    except RunFailed as problem:
        parser.error(str(problem))

    # Being terminated then cleans up, and prints the targets so far, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _introduce(given.seed)
    with TemporaryDirectory(prefix="retention_benchmark_") as work:
        sizes, notebook = sorted(set(given.students)), given.notebook and given.notebook.resolve()
        bench = Bench(
            Path(work), colleges, sizes, given.seed, given.pdp_rows, notebook, study_college
        )
        failed = _run(bench, given.parts or list(_MODULES))
    if failed:
        sys.exit(f"These parts failed: {', '.join(failed)}.")


def _parser() -> argparse.ArgumentParser:
    parts = "\n".join(f"  {name:10}{module.__doc__}" for name, module in _MODULES.items())
    parser = argparse.ArgumentParser(
        prog="python -m benchmark",
        description=__doc__,
        epilog=f"parts:\n{parts}\n\nWork files go in a temporary folder, which TMPDIR places.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add, college = parser.add_argument, ("FOLDER", "AS_OF_TERM")
    add("parts", nargs="*", metavar="PART", help="the parts to run (default: all)")
    add(
        "--college",
        nargs=2,
        metavar=college,
        action="append",
        default=[],
        help="a real college for `uses`, as CSV or Parquet that needs no mapping; may be repeated",
    )
    add("--study-college", nargs=2, metavar=college, help="a real college for `studies`")
    add("--notebook", type=Path, help="the script that `studies` is compared with")
    add(
        "--students",
        type=int,
        nargs="+",
        default=[STATE_SYSTEM // 100, STATE_SYSTEM // 10, STATE_SYSTEM],
        metavar="N",
        help="sizes of the simulated colleges (default: %(default)s)",
    )
    add("--pdp-rows", type=int, default=200_000, help="course rows (default: %(default)s)")
    add("--seed", type=int, default=4099, help="of all simulated records (default: %(default)s)")
    return parser


def _college(folder: str, as_of_term: str) -> College:
    records = Path(folder).resolve()
    if not records.is_dir():
        raise RunFailed(f"{folder} is not a folder.")
    return College(records.name, records, str(term_named(as_of_term)))


def _introduce(seed: int) -> None:
    print("# Benchmark")
    markdown.table("Machine", "")
    for name, description in machine.describe().items():
        markdown.row(name, description)
    markdown.paragraph(
        "Each figure is from one run. Memory is the resident size summed over all of a command's "
        f"processes, sampled every {SAMPLE_SECONDS} s, so libraries that they share count more "
        "than once. A stage's peak includes what earlier stages still hold. Steps that run at once "
        f"share that time equally. Simulated records have seed {seed}."
    )


def _run(bench: Bench, names: list[str]) -> list[str]:
    """The parts that failed."""
    targets: list[Target] = []
    failed = []
    try:
        for name in filter(names.__contains__, _MODULES):
            part: Callable[[Bench], Iterable[Target]] = _MODULES[name].run
            try:
                # A generator, so the targets before a failure or an interrupt are kept.
                targets.extend(part(bench))
            except Exception as problem:
                is_explained = isinstance(problem, RunFailed)
                markdown.code(str(problem) if is_explained else traceback.format_exc())
                targets.append(Target(f"The rest of `{name}`", "", "the part failed"))
                failed.append(name)
    finally:
        if targets:
            markdown.heading("Targets")
            markdown.targets(targets)
    return failed


if __name__ == "__main__":
    main()
