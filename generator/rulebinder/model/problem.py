"""A mistake in an author's file."""

from dataclasses import dataclass, replace

MOST_PROBLEMS = 10_000  # in one pack or file, before reading stops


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


class Problems(list[Problem]):
    """Raises ContentError when full, so that a file of a million mistakes cannot take all the memory."""

    def append(self, problem: Problem) -> None:
        if len(self) >= MOST_PROBLEMS:
            stop = replace(problem, message=f"checking stopped here, at {MOST_PROBLEMS:,} errors.", entry="", field="")
            raise ContentError([*self, stop])
        super().append(problem)


def tally(problems: list[Problem]) -> str:
    return f"{len(problems):,} error{'s' * (len(problems) != 1)}" if problems else "No problems"
