"""What reading one entry or rules page needs to know, and where its findings go."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from rulebinder.model.entry import Entry
from rulebinder.model.game import Field, Game
from rulebinder.model.rules import RulesPage
from rulebinder.text.autolink import Terms
from rulebinder.text.formulas import Formula, Notation
from rulebinder.text.targets import Targets

KeyPath = tuple[str | int, ...]


class Origin(Protocol):
    """The file or files that an entry or page was written in."""

    def report(self, path: KeyPath, message: str, snippet: str = "") -> None: ...

    def file(self, path: KeyPath) -> Path: ...


@dataclass(slots=True)
class Vocabulary:
    """What a game's text can name."""

    game: Game
    targets: Targets
    notation: Notation
    terms: Terms


@dataclass(slots=True)
class Reading:
    vocabulary: Vocabulary
    owner: Entry | RulesPage
    origin: Origin
    lone_variables: frozenset[str] = frozenset()
    linked: set[Entry | RulesPage] = field(default_factory=set)  # so far in this entry or section

    def use(self, formula: Formula) -> Formula:
        """A per-entry variable with no field for its maximum belongs to the kinds whose formulas use it."""
        for name in sorted(formula.variables):
            variable = self.vocabulary.game.variables[name]
            if variable.per_entry and not isinstance(variable.max, str) and isinstance(self.owner, Entry):
                self.owner.kind.levels.setdefault(name, "")
        return formula

    def refer(self, target: Entry | RulesPage, through: Field | None = None) -> None:
        if target is not self.owner:
            self.linked.add(target)
            self.owner.references.append((target, through))
