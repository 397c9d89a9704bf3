"""Everything in a game that a link can name."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rulebinder.model.entry import Entry, address_of
from rulebinder.model.game import Game, Kind
from rulebinder.model.names import advice, fold, listing, nearest, quote, slug
from rulebinder.model.rules import RulesPage

_MOST_SUGGESTIONS = 200  # past this many different broken links, searching for near misses only delays the report


class LinkError(ValueError):
    pass


class HiddenTargetError(LinkError):
    """The target is in the game that this one extends, and house rules hide it. The message is its name."""


@dataclass(frozen=True, slots=True)
class Target:
    address: str
    label: str
    page: Entry | RulesPage | None = None


class Targets:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._by_name: dict[str, list[Entry]] = defaultdict(list)
        self._by_alias: dict[str, list[Entry]] = defaultdict(list)
        for entry in game.entries:
            self._by_name[fold(entry.name)].append(entry)
            for alias in {*map(fold, entry.aliases), *entry.former_ids} if entry.aliases or entry.former_ids else ():
                self._by_alias[alias].append(entry)
        self._resolved: dict[str, Target] = {}
        self._entries: dict[tuple[str, Sequence[str]], Entry] = {}
        self._suggestions: dict[tuple[str, Sequence[str]], str] = {}

    @cached_property
    def _parent(self) -> "Targets | None":
        return Targets(self.game.parent) if self.game.parent else None

    def kind(self, typed: str) -> Kind | None:
        return self.game.kinds.get(typed) or self.game.kinds.get(slug(typed))

    def entry(self, typed: str, kinds: Sequence[str] = ()) -> Entry:
        """The one entry, of any of `kinds` if given, that a name, alias, id or kind/id means."""
        key = typed, tuple(kinds)
        if key not in self._entries:
            self._entries[key] = self._only(*key)
        return self._entries[key]

    def resolve(self, typed: str) -> Target:
        """What `[[typed]]` leads to."""
        if typed not in self._resolved:
            self._resolved[typed] = self._resolve(typed)
        return self._resolved[typed]

    def agrees_with(self, earlier: "Targets") -> bool:
        """Whether all that `earlier` was asked for leads to the same place here."""
        try:
            same_entries = all(self.entry(*key) is entry for key, entry in earlier._entries.items())
            return same_entries and all(self.resolve(typed) == target for typed, target in earlier._resolved.items())
        except LinkError:
            return False

    def _resolve(self, typed: str) -> Target:
        head, slash, rest = typed.partition("/")
        if slash and fold(head) == "rules":
            return self._rules(rest)
        kind = None if rest else self.game.kinds.get(fold(head))
        if kind and not self._matches(typed, ()):
            return Target(address_of(kind.id), kind.label)
        entry = self.entry(typed)
        return Target(entry.address, typed if typed in entry.aliases else entry.name, entry)

    def _matches(self, typed: str, kinds: Sequence[str]) -> list[Entry]:
        if len(kinds) == 1 and (kind := self.game.kinds.get(kinds[0])) and typed in kind.entries:
            return [kind.entries[typed]]
        within = [kind for kind in self.game.kinds.values() if not kinds or kind.id in kinds]

        def with_id(id: str) -> list[Entry]:
            return [kind.entries[id] for kind in within if id in kind.entries]

        def called(names: dict[str, list[Entry]]) -> list[Entry]:
            return [entry for entry in names.get(fold(typed), ()) if entry.kind in within]

        return with_id(typed) or called(self._by_name) or called(self._by_alias) or with_id(slug(typed))

    def _only(self, typed: str, kinds: Sequence[str]) -> Entry:
        head, slash, rest = typed.partition("/")
        if slash and (kind := self.kind(head)):
            if kinds and kind.id not in kinds:
                raise LinkError(f"{quote(typed)} is not among the {listing(kinds)}, which this field links to.")
            typed, kinds = rest.strip(), (kind.id,)
        matches = self._matches(typed, kinds)
        if len(matches) > 1:
            raise LinkError(f"{quote(typed)} is ambiguous. Write one of: {listing(entry.ref for entry in matches)}.")
        if matches:
            return matches[0]
        if self._parent and (hidden := self._parent._matches(typed, kinds)):
            raise HiddenTargetError(hidden[0].name)
        raise LinkError(
            f"nothing{' in ' + listing(kinds) if kinds else ''} is called {quote(typed)}. "
            + self._suggest(typed, kinds)
        )

    def _suggest(self, typed: str, kinds: Sequence[str]) -> str:
        if (typed, kinds) not in self._suggestions and len(self._suggestions) < _MOST_SUGGESTIONS:
            entries = self.game.entries
            names = {entry.name: entry for entry in entries if not kinds or entry.kind.id in kinds}
            close = [f"'{name}' ({names[name].ref})" for name in nearest(typed.rpartition("/")[2], names)]
            elsewhere = [entry.ref for entry in self._matches(typed, ())]
            if close:
                self._suggestions[typed, kinds] = f"Did you mean {' or '.join(close)}?"
            else:
                self._suggestions[typed, kinds] = f"Another kind has it: {listing(elsewhere)}." if elsewhere else ""
        return self._suggestions.get((typed, kinds)) or "Add that entry, or correct the name."

    def _rules(self, typed: str) -> Target:
        name, _, heading = typed.partition("#")
        page = self.game.rules.get(slug(name))
        if page is None:
            if self.game.parent and slug(name) in self.game.parent.rules:
                raise HiddenTargetError(self.game.parent.rules[slug(name)].name)
            raise LinkError(f"no rules page is called {quote(name)}. {advice(name, self.game.rules)}")
        sections = {section.id: section for section in page.sections[1:]}
        if section := sections.get(slug(heading)):
            return Target(f"{page.address}#{section.id}", section.title, page)
        if slug(heading) in ("", slug(page.name)):
            return Target(page.address, page.name, page)
        raise LinkError(f"{page.ref} has no heading {quote(heading)}. {advice(slug(heading), sections)}")
