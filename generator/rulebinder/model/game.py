"""A game, as its game.yaml declares it, and all that its pack holds."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulebinder.model.entry import Entry
    from rulebinder.model.rules import RulesPage

TABLES = "tables"


@dataclass(eq=False, slots=True)
class Field:
    key: str
    type: str
    label: str
    unit: str = ""
    required: bool = False
    many: bool = False
    signed: bool = False
    hidden: bool = False
    words: dict[str, str] = field(default_factory=dict)  # the `or` option, by folded spelling
    choices: dict[str, str] = field(default_factory=dict)  # by folded spelling, in declared order
    to: list[str] = field(default_factory=list)
    backlink: str = ""
    expand: list[str] = field(default_factory=list)
    inherit: tuple[str, str] | None = None  # the link field, and the key in the linked entry
    fields: dict[str, Field] = field(default_factory=dict)
    show: str = ""


@dataclass(eq=False, slots=True)
class Kind:
    id: str
    label: str
    singular: str
    icon: str
    summary: str = ""
    fields: dict[str, Field] = field(default_factory=dict)
    subtitle: list[Field] = field(default_factory=list)
    columns: list[Field] = field(default_factory=list)
    card: dict[str, Any] = field(default_factory=dict)  # as schemas/card.json describes it
    autolink: bool = False
    variables: dict[str, str] = field(default_factory=dict)  # variable -> path of the field that gives it
    levels: dict[str, str] = field(default_factory=dict)  # per-entry variable -> field of its maximum, or ""
    entries: dict[str, Entry] = field(default_factory=dict)

    def field_at(self, path: str) -> Field | None:
        """The field at `key` or `group.key`."""
        found, fields = None, self.fields
        for key in path.split("."):
            if (found := fields.get(key)) is None:
                return None
            fields = found.fields
        return found


@dataclass(eq=False, slots=True)
class Variable:
    name: str
    label: str
    default: float | None = None
    min: float | None = None
    max: float | str | None = None
    per_entry: bool = False
    formula: str = ""
    source: tuple[str, str] | None = None  # the kind that the reader picks from, and the field's path


@dataclass(eq=False, slots=True)
class Game:
    id: str
    name: str
    folder: Path
    summary: str = ""
    credits: str = ""
    language: str = ""
    accent: str = ""
    parent: Game | None = None
    variables: dict[str, Variable] = field(default_factory=dict)
    dice: dict[str, Any] = field(default_factory=dict)  # as schemas/dice.json describes it
    kinds: dict[str, Kind] = field(default_factory=dict)
    rules: dict[str, RulesPage] = field(default_factory=dict)
    images: dict[str, Path] = field(default_factory=dict)  # by address under the game
    revisions: list[set[Entry]] = field(default_factory=list)  # for each edit made in place, the entries it shows on
    hidden: list[str] = field(default_factory=list)  # names of what the parent has and this game hides

    @property
    def entries(self) -> list[Entry]:
        return [entry for kind in self.kinds.values() for entry in kind.entries.values()]

    @property
    def listed_kinds(self) -> list[Kind]:
        """The kinds that navigation shows."""
        return [kind for kind in self.kinds.values() if kind.entries]
