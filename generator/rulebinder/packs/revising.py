"""The quick way to follow an edit: while every link leads where it did, only edited entries are read again."""

from pathlib import Path

from rulebinder.model.entry import Entry
from rulebinder.model.game import Kind
from rulebinder.model.rules import RulesPage
from rulebinder.packs.drafts import drafts_in
from rulebinder.packs.entries import Pending, inherit_values, link_back, read_values, register
from rulebinder.packs.pack import Pack
from rulebinder.packs.rules_pages import draft_page, read_page
from rulebinder.packs.source import Source
from rulebinder.text.targets import Targets


def revise(pack: Pack, sources: dict[Path, Source]) -> bool:
    """Brings the pack up to date in place. After False, it is of no more use and must be read afresh."""
    edited = [source for path, source in sources.items() if source is not pack.sources.get(path)]
    if not _can_revise(pack, sources, edited):
        return False
    pack.sources = sources
    kinds = {pack.files.kind_of(source.path) for source in edited if source.path in pack.files.entry_files}
    pages = [source for source in edited if source.path in pack.files.rules_files]
    revision = _Revision(pack)
    if not all(revision.take_kind(pack.game.kinds[id]) for id in kinds) or not all(map(revision.take_page, pages)):
        return False
    revision.finish()
    return not pack.problems


def _can_revise(pack: Pack, sources: dict[Path, Source], edited: list[Source]) -> bool:
    """Pictures and the kinds of a per-entry variable are gathered from all text, so neither can be taken back."""
    if pack.only_checking or pack.problems or pack.parent or sources.keys() != pack.sources.keys():
        return False
    before = [pack.sources[source.path] for source in edited]
    return not (
        any(source.problems or source.path == pack.files.game_file for source in edited + before)
        or (pack.game.images and any("![" in source.text for source in before))
        or any(variable.per_entry and not isinstance(variable.max, str) for variable in pack.game.variables.values())
    )


def _identity(entry: Entry) -> object:
    return entry.name, entry.aliases, entry.former_ids, entry.terms


class _Revision:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.stale: dict[Entry, Pending] = {}  # to read again
        self.touched: set[Entry | RulesPage] = set()  # to render again

    def touch_targets(self, page: Entry | RulesPage) -> None:
        self.touched.update(target for target, _ in page.references)

    def take_kind(self, kind: Kind) -> bool:
        """Registers the kind afresh, but keeps each Entry whose names are as they were, since others point to it."""
        pack = self.pack
        paths = [path for path in pack.files.entry_files if pack.files.kind_of(path) == kind.id]
        old = {item[0].id: item for item in pack.pending if item[0].kind is kind}
        before, kind.entries = list(kind.entries.values()), {}
        drafts = [draft for path in paths for draft in drafts_in(pack.sources[path], pack.problems)]
        pending = register(pack.game, kind, drafts, set())
        if pack.problems or bool(pending) != bool(before):  # an empty kind is not in the navigation
            return False
        for at, (entry, draft, raw) in enumerate(pending):
            known, _, old_raw = old.get(entry.id, (entry, draft, {}))
            if _identity(known) == _identity(entry):
                kind.entries[entry.id], pending[at] = known, (known, draft, raw)
                if raw is old_raw or repr(raw) == repr(old_raw):  # the order of a table's columns counts too
                    continue
            self.stale[pending[at][0]] = pending[at]
        pack.pending = [item for item in pack.pending if item[0].kind is not kind] + pending
        after = list(kind.entries.values())
        return after == before or self.take_new_names(before, after)

    def take_new_names(self, before: list[Entry], after: list[Entry]) -> bool:
        vocabulary = self.pack.vocabulary
        moved = set(before) ^ set(after)
        if any(entry.terms for entry in moved) or [e for e in before if e not in moved] != [
            e for e in after if e not in moved
        ]:
            return False
        for entry in moved:
            self.touch_targets(entry)
        earlier, vocabulary.targets = vocabulary.targets, Targets(self.pack.game)
        return vocabulary.targets.agrees_with(earlier)

    def take_page(self, source: Source) -> bool:
        draft = draft_page(source, self.pack.problems)
        new, page = draft.page, self.pack.game.rules.get(draft.page.id)
        if (
            not page
            or draft.hidden
            or [(s.id, s.title) for s in new.sections] != [(s.id, s.title) for s in page.sections]
        ):
            return False
        self.touch_targets(page)
        page.sections, page.source, page.layout, page.references = new.sections, new.source, new.layout, []
        draft.page, self.pack.page_sources[page.id] = page, source
        read_page(draft, self.pack.vocabulary)
        self.touch_targets(page)
        return True

    def finish(self) -> None:
        pack, game = self.pack, self.pack.game
        # Whatever inherits may have inherited from what changed.
        heirs = {kind for kind in game.kinds.values() if any(field.inherit for field in kind.fields.values())}
        self.stale |= {item[0]: item for item in pack.pending if item[0].kind in heirs}
        for entry in self.stale:
            self.touch_targets(entry)
        read_values(list(self.stale.values()), pack.vocabulary)
        inherit_values(pack.pending)
        link_back(game)
        for entry in self.stale:
            self.touch_targets(entry)
            # A link field may show the linked entry's values.
            self.touched.update([entry], *(sources for field, sources in entry.backlinks.items() if field))
        game.revisions.append({page for page in self.touched if isinstance(page, Entry)})
