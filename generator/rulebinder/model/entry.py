"""An entry, and the values that its fields hold."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias
from urllib.parse import quote

from rulebinder.model.game import Field, Kind

if TYPE_CHECKING:
    from rulebinder.model.rules import RulesPage

# What refers to a page: by the link field that does so, or under None for mentions in text. The inner dict is a set.
Backlinks: TypeAlias = "dict[Field | None, dict[Entry | RulesPage, None]]"
References: TypeAlias = "list[tuple[Entry | RulesPage, Field | None]]"  # the same, seen from the other end


class Word(str):
    """Words in place of a value of the field's type."""


NOT_GIVEN = Word("not given in the source")
HOLES = ("not given", str(NOT_GIVEN))  # how authors write it


@dataclass(slots=True)
class Text:
    """Markdown. Addresses in `html` are relative to an entry's or a rules page's: `../../<kind>/<id>/`."""

    source: str
    html: str
    plain: str

    @property
    def inline(self) -> str:
        """The HTML, without the tags of an only paragraph."""
        only_paragraph = self.html.startswith("<p>") and self.html.find("</p>") == len(self.html) - 4
        return self.html[3:-4] if only_paragraph else self.html


@dataclass(slots=True)
class Link:
    entry: Entry
    argument: str = ""
    level: int | None = None


@dataclass(eq=False, slots=True, repr=False)  # its links reach the whole game
class Entry:
    kind: Kind
    id: str
    name: str
    aliases: list[str]
    former_ids: list[str]
    terms: list[str]  # words that link here on their own
    source: str = ""
    note: Text | None = None
    values: dict[str, Any] = field(default_factory=dict)  # absent fields are left out
    references: References = field(default_factory=list)
    backlinks: Backlinks = field(default_factory=dict)
    original: Entry | None = None  # in a game that extends another: the same entry there
    house_rule: bool = False

    @property
    def ref(self) -> str:
        return f"{self.kind.id}/{self.id}"

    @property
    def address(self) -> str:
        """Its address under the game."""
        return address_of(self.ref)

    def value_at(self, path: str) -> Any:
        """The value at `key` or `group.key`, or None."""
        value: Any = self.values
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return value


def address_of(ref: str) -> str:
    return f"{ref if ref.isascii() else quote(ref)}/"
