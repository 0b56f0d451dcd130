"""The build's settings, checked before anything is read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from retention.errors import BuildStopped


@dataclass(frozen=True)
class Settings:
    as_of_term: str | None
    as_of_point: str | None
    publish: bool
    zero_gpa_is_dropout: bool
    full_time_credits: float
    protected_attributes: list[str]
    accepted_findings: list[str]
    training_years: int
    sample_size: int
    backtest_semesters: int
    advising_capacity: float
    split_advisor_list_by: str | None
    extra_features: list[str]
    ignored_features: list[str]
    run_studies: bool
    study_training_classes: int
    demo_students: int
    demo_seed: int


Rule = tuple[Callable[[Any], bool], str]


def _whole_number(lowest: int, highest: int) -> Rule:
    return (
        lambda value: type(value) is int and lowest <= value <= highest,
        f"a whole number from {lowest:,} to {highest:,}",
    )


_FLAG: Rule = (lambda value: isinstance(value, bool), "true or false")
_CAPACITY: Rule = (
    lambda value: (
        (type(value) is int and 1 <= value < 2**31) or (type(value) is float and 0 < value < 1)
    ),
    "a whole number of students, or a share of them between 0 and 1",
)
_NAMES: Rule = (
    lambda value: (
        isinstance(value, list)
        and all(isinstance(name, str) for name in value)
        and len(set(value)) == len(value)
    ),
    "a list of different names in square brackets",
)
_RULES: dict[str, Rule] = {
    "as_of_term": (lambda value: isinstance(value, str | int | None), "a term such as Fall 2019"),
    "as_of_point": (lambda value: value in (None, "census", "grades"), "census or grades"),
    "publish": _FLAG,
    "zero_gpa_is_dropout": _FLAG,
    "full_time_credits": (
        lambda value: type(value) in (int, float) and 0 < value <= 100,
        "a number of credits above 0 and at most 100",
    ),
    "protected_attributes": _NAMES,
    "accepted_findings": _NAMES,
    "training_years": _whole_number(3, 100),
    "sample_size": _whole_number(500, 1_000_000),
    "backtest_semesters": _whole_number(0, 100),
    "advising_capacity": _CAPACITY,
    "split_advisor_list_by": (lambda value: value in (None, "school", "major"), "school or major"),
    "extra_features": _NAMES,
    "ignored_features": _NAMES,
    "run_studies": _FLAG,
    "study_training_classes": _whole_number(1, 50),
    "demo_students": _whole_number(100, 10_000_000),
    "demo_seed": _whole_number(0, 2**32),
}


def _settings_like(name: str) -> list[str]:
    """Catches `as_of_trem`, `as_of`, and `as_of_term:Fall 2019` without its space."""
    start = name.partition(":")[0]
    close = get_close_matches(start, _RULES, cutoff=0.85)
    return close + [setting for setting in _RULES if setting.startswith(f"{start}_")]


def read_settings(variables: Mapping[str, Any], given: list[str]) -> Settings:
    """Other vars `given` on the command line are an analyst's own, unless they look like a slip."""
    problems = [
        f"The setting {name} is {variables[name]!r}. Make it {expected}."
        for name, (is_valid, expected) in _RULES.items()
        if not is_valid(variables[name])
    ]
    problems += [
        f"There is no setting named {name}. Did you mean {{{meant}: ...}}?"
        for name in given
        if name not in _RULES
        for meant in _settings_like(name)[:1]
    ]
    if problems:
        raise BuildStopped(problems)
    return Settings(**variables)
