"""What every field type answers."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Literal

from rulebinder.model.game import Field
from rulebinder.resources import Schema
from rulebinder.text.markdown import escape
from rulebinder.text.reading import KeyPath, Reading

Facet = Literal["range", "values", "text"]

# What editors make of a scalar. Rulebinder itself only ever sees strings.
SCALAR = ["string", "number", "boolean"]


class BadValueError(ValueError):
    """The message says what the field takes."""


class FieldType(ABC):
    """How one value of a type is read, described, shown, sorted and filtered. `many` and `or` are not its concern."""

    takes: ClassVar[str]  # completes "this field takes ..."
    options: ClassVar[frozenset[str]] = frozenset()  # its own options in game.yaml
    facet: ClassVar[Facet] = "values"  # how a list filters by it

    @abstractmethod
    def read(self, raw: Any, field: Field, reading: Reading, path: KeyPath) -> Any:
        """The value of `raw`, whose shape the schema has passed. Raises BadValueError."""

    def schema(self, field: Field) -> Schema:
        return {"type": SCALAR}

    def is_block(self, field: Field) -> bool:
        """Whether it needs a stat block's full width rather than a cell."""
        return False

    def plain(self, value: Any, field: Field) -> str:
        return str(value)

    def html(self, value: Any, field: Field) -> str:
        return escape(self.plain(value, field))

    def cell_html(self, value: Any, field: Field) -> str:
        """Its short form, for a list's cell or a line of text."""
        return self.html(value, field)

    def block_html(self, values: list[Any], field: Field) -> str:
        """All of a field's values at full width."""
        return "".join([self.html(value, field) for value in values])

    def data(self, value: Any, field: Field) -> Any:
        """Its form in data.json."""
        return value

    def sort_key(self, value: Any, field: Field) -> float | str:
        return self.plain(value, field)


def with_unit(shown: str, field: Field) -> str:
    return f"{shown} {field.unit}" if field.unit else shown


def any_case(word: str) -> str:
    """A pattern for `word` in any letter case and spacing. JSON Schema's patterns have no flag for that."""

    def pattern(char: str) -> str:
        if char.isspace():
            return r"\s+"
        cases = {char, *(case for case in (char.lower(), char.upper()) if len(case) == 1)}
        if char in "'’":
            cases = {"'", "’"}
        return f"[{''.join(sorted(cases))}]" if len(cases) > 1 else "\\" + char if char in r"\^$.|?*+()[]{}" else char

    return "".join(map(pattern, word))
