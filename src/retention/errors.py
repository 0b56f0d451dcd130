"""The error that users are meant to read."""

from collections.abc import Sequence


class BuildStopped(Exception):
    """Problems that the user can mend. They are shown together, without a stack trace."""

    def __init__(self, problems: Sequence[str]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(f"- {problem}" for problem in problems))
