"""A mistake in an author's file."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, order=True, slots=True)
class Problem:
    file: str
    line: int
    column: int
    message: str
    entry: str = ""
    field: str = ""
    severity: Severity = "error"

    @property
    def explanation(self) -> str:
        subject = ", ".join(filter(None, [self.entry, self.field and f"field '{self.field}'"]))
        return f"{subject}: {self.message}" if subject else self.message

    def __str__(self) -> str:
        line = f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.explanation}"
        # Packs come from strangers, and a terminal obeys control characters.
        return "".join(char if char.isprintable() else " " for char in line)


class UserError(Exception):
    """Stops a command with a message and no traceback."""


class ContentError(UserError):
    """The files hold errors."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join([*map(str, problems), tally(problems)]))
        self.problems = problems


def has_errors(problems: list[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def tally(problems: list[Problem]) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = {"error": errors, "warning": len(problems) - errors}
    return ", ".join(f"{count} {word}{'s' * (count != 1)}" for word, count in counts.items() if count) or "No problems"
