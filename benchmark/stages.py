"""Divides a dbt command's wall time and memory among its stages."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from itertools import pairwise
from typing import Any

from benchmark.measure import Run


class Stage(StrEnum):
    START = "Start-up, parse"
    LOAD = "Load"
    FEATURES = "SQL features"
    OTHER_SQL = "Other SQL"
    TESTS = "Tests"
    FITTING = "Fitting"
    SCORING = "Scoring"
    OTHER_PYTHON = "Other Python"
    STUDIES = "Studies"
    PUBLISHING = "Publishing, report"
    BETWEEN = "Between steps, exit"


_HOOKS = {"on-run-start": Stage.LOAD, "on-run-end": Stage.PUBLISHING}
_PREFIXES = {
    "fitted": Stage.FITTING,
    "scored": Stage.SCORING,
    "studied": Stage.STUDIES,
    "study": Stage.STUDIES,
}
_FOLDERS = {
    "known": Stage.FEATURES,
    "features": Stage.FEATURES,
    "extra_features": Stage.FEATURES,
    "studies": Stage.STUDIES,
}


@dataclass(frozen=True)
class Step:
    name: str
    stage: Stage
    started: float
    ended: float

    @property
    def seconds(self) -> float:
        return self.ended - self.started


@dataclass
class Cost:
    seconds: float = 0
    peak_gb: float = 0


def stage_of(node: Mapping[str, Any]) -> Stage:
    if node["resource_type"] in ("test", "unit_test"):
        return Stage.TESTS
    if node["resource_type"] == "operation":
        return next(_HOOKS[tag] for tag in node["tags"] if tag in _HOOKS)
    other = Stage.OTHER_PYTHON if node.get("language") == "python" else Stage.OTHER_SQL
    folder = node["fqn"][1]
    return _PREFIXES.get(node["name"].split("_")[0], _FOLDERS.get(folder, other))


def steps_of(run_results: Mapping[str, Any], manifest: Mapping[str, Any]) -> list[Step]:
    nodes = manifest["nodes"] | manifest["unit_tests"]
    steps = []
    for result in run_results["results"]:
        # An exposure has a result too, but is no node and does no work.
        node = nodes.get(result["unique_id"])
        times = [
            datetime.fromisoformat(phase[edge]).timestamp()
            for phase in result["timing"]
            for edge in ("started_at", "completed_at")
        ]
        if node and times:
            steps.append(Step(node["name"], stage_of(node), min(times), max(times)))
    return steps


def costs(run: Run, steps: list[Step]) -> dict[Stage, Cost]:
    """Steps that run at once share that time equally, so the stages add up to the wall time."""
    edges = {run.started, run.ended, *(t for step in steps for t in (step.started, step.ended))}
    by_stage: dict[Stage, Cost] = {}
    for start, end in pairwise(sorted(edges)):
        running = [step.stage for step in steps if step.started <= start and end <= step.ended]
        stages = running or [Stage.START if start == run.started else Stage.BETWEEN]
        for stage in stages:
            cost = by_stage.setdefault(stage, Cost())
            cost.seconds += (end - start) / len(stages)
            cost.peak_gb = max(cost.peak_gb, run.peak_gb_between(start, end))
    return by_stage
