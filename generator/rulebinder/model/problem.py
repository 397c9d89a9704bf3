"""A mistake in an author's file."""

from dataclasses import dataclass


@dataclass(frozen=True, order=True, slots=True)
class Problem:
    file: str
    line: int
    column: int
    message: str
    entry: str = ""
    field: str = ""

    @property
    def explanation(self) -> str:
        subject = ", ".join(
            [f"{noun} '{name}'" for noun, name in [("entry", self.entry), ("field", self.field)] if name]
        )
        return f"{subject}: {self.message}" if subject else self.message

    def __str__(self) -> str:
        line = f"{self.file}:{self.line}:{self.column}: error: {self.explanation}"
        # Packs come from strangers, and a terminal obeys control characters.
        return "".join(char if char.isprintable() else " " for char in line)


class UserError(Exception):
    """Stops a command with a message and no traceback."""


class ContentError(UserError):
    """The files hold errors."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join([*map(str, problems), tally(problems)]))
        self.problems = problems


def tally(problems: list[Problem]) -> str:
    return f"{len(problems):,} error{'s' * (len(problems) != 1)}" if problems else "No problems"
