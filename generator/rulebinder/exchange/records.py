"""What a file to import holds, whatever its format."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulebinder.model.problem import ContentError, Problem
from rulebinder.packs.source import shown_path

MAX_ROWS = 100_000
MAX_COLUMNS = 500

Values = dict[str, Any]  # text, lists and dicts. None asks to remove a value; a missing key says nothing


@dataclass(eq=False, slots=True)
class Record:
    """One row or object."""

    line: int
    values: Values


@dataclass(eq=False)
class Upload:
    path: Path
    records: list[Record] = field(default_factory=list)
    columns: dict[str, int] = field(default_factory=dict)  # a spreadsheet's headings, with their numbers from 1
    header_line: int = 1
    title: str = ""
    notes: list[str] = field(default_factory=list)  # for the report: whatever was left out or changed

    def problem(self, line: int, message: str, column: int = 1) -> Problem:
        return Problem(shown_path(self.path), line, column, message)

    def refusal(self, line: int, message: str, column: int = 1) -> ContentError:
        return ContentError([self.problem(line, message, column)])

    def too_large(self, limit: int, what: str) -> ContentError:
        return self.refusal(1, f"the file is past the limit of {limit:,} {what}. Split it.")


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def as_list(value: Any) -> list[Any]:
    return [item for item in (value if isinstance(value, list) else [value]) if item is not None]
