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
    protected_attributes: list[str]
    accepted_findings: list[str]
    training_years: int
    high_risk_share: float
    medium_risk_share: float
    demo_students: int
    demo_seed: int


Rule = tuple[Callable[[Any], bool], str]


def _whole_number(lowest: int, highest: int) -> Rule:
    return (
        lambda value: type(value) is int and lowest <= value <= highest,
        f"a whole number from {lowest:,} to {highest:,}",
    )


_FLAG: Rule = (lambda value: isinstance(value, bool), "true or false")
_SHARE: Rule = (lambda value: type(value) in (int, float) and 0 <= value <= 1, "from 0 to 1")
_NAMES: Rule = (
    lambda value: isinstance(value, list) and all(isinstance(name, str) for name in value),
    "a list of names in square brackets",
)
_RULES: dict[str, Rule] = {
    "as_of_term": (lambda value: isinstance(value, str | int | None), "a term such as Fall 2019"),
    "as_of_point": (lambda value: value in (None, "census", "grades"), "census or grades"),
    "publish": _FLAG,
    "zero_gpa_is_dropout": _FLAG,
    "protected_attributes": _NAMES,
    "accepted_findings": _NAMES,
    "training_years": _whole_number(3, 100),
    "high_risk_share": _SHARE,
    "medium_risk_share": _SHARE,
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
