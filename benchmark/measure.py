"""Runs a command, and samples the memory of every process that it starts."""

import json
import subprocess
import time
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import psutil

SAMPLE_SECONDS = 0.1
PROJECT = Path(__file__).parents[1]


class RunFailed(Exception):
    """Ends one part of the benchmark, and leaves the others to run."""


@dataclass(frozen=True)
class Run:
    """Times are by the wall clock, so that they line up with those that dbt records."""

    started: float
    ended: float
    sample_times: list[float]
    sample_gb: list[float]
    output: str = ""

    @property
    def seconds(self) -> float:
        return self.ended - self.started

    @property
    def peak_gb(self) -> float:
        return self.peak_gb_between(self.started, self.ended)

    def peak_gb_between(self, start: float, end: float) -> float:
        """A span that falls between two samples takes the earlier one."""
        first, last = bisect_left(self.sample_times, start), bisect_right(self.sample_times, end)
        return max(self.sample_gb[first:last] or self.sample_gb[:last][-1:], default=0)

    def printed_json(self) -> Any:
        return json.loads(self.output.splitlines()[-1])


def run(
    command: Sequence[str | Path],
    folder: Path = PROJECT,
    environment: Mapping[str, str] | None = None,
) -> Run:
    times, sizes = [], []
    # Files, because a pipe that nobody reads would fill up and stall the command.
    with TemporaryFile() as stdout, TemporaryFile() as stderr:
        started = time.time()
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=stdout, stderr=stderr
        )
        try:
            while process.poll() is None:
                times.append(time.time())
                sizes.append(_resident_gb(process.pid))
                with suppress(subprocess.TimeoutExpired):
                    process.wait(SAMPLE_SECONDS)
        except BaseException:
            for member in _tree(process.pid):
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            raise
        ended = time.time()
        stdout.seek(0)
        stderr.seek(0)
        output, errors = (file.read().decode(errors="replace") for file in (stdout, stderr))
    if process.returncode:
        raise RunFailed(
            f"{' '.join(map(str, command))} ended with status {process.returncode} after "
            f"{ended - started:.0f} s, at a peak of {max(sizes, default=0):.2f} GB.\n"
            f"{output[-2000:]}{errors[-2000:]}"
        )
    return Run(started, ended, times, sizes, output)


def _tree(pid: int) -> list[psutil.Process]:
    try:
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)]
    except psutil.NoSuchProcess:
        return []


def _resident_gb(pid: int) -> float:
    total = 0
    for member in _tree(pid):
        with suppress(psutil.NoSuchProcess):
            total += member.memory_info().rss
    return total / 1e9
