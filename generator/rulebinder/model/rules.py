"""A rules page and what it embeds."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulebinder.model.entry import Backlinks, Entry, References, Text, address_of
from rulebinder.model.game import Field, Kind, Variable


@dataclass(slots=True)
class Condition:
    field: Field
    operator: str
    value: str


@dataclass(slots=True)
class ListEmbed:
    kind: Kind
    conditions: list[Condition]
    columns: list[Field]


@dataclass(slots=True)
class Calculator:
    variables: list[Variable]


Embed = Entry | ListEmbed | Calculator


@dataclass(slots=True)
class Section:
    """A heading and what follows it. A page's first section has level 1, no id, and the page's title."""

    id: str
    title: str
    level: int
    parts: list[str | Embed] = field(default_factory=list)  # HTML, and what stands between it
    plain: str = ""
    notes: list[Text] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class RulesPage:
    id: str
    name: str
    sections: list[Section]
    source: str = ""
    layout: str = ""
    references: References = field(default_factory=list)
    backlinks: Backlinks = field(default_factory=dict)
    house_rule: bool = False

    @property
    def ref(self) -> str:
        return f"rules/{self.id}"

    @property
    def address(self) -> str:
        return address_of(self.ref)
