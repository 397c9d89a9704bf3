"""The quick way to follow an edit: while every name and address stays, only the edited entries are read again."""

from pathlib import Path

from rulebinder.model.entry import Entry
from rulebinder.packs.drafts import drafts_in
from rulebinder.packs.entries import Pending, inherit_values, link_back, read_values
from rulebinder.packs.entry_schema import EntryValidator
from rulebinder.packs.pack import Pack
from rulebinder.packs.rules_pages import draft_page, read_page
from rulebinder.packs.source import Source

# What other entries' links, and the lists of entries, depend on.
_IDENTITY = ("name", "id", "aliases", "former_ids", "autolink", "hidden")


def revise(pack: Pack, sources: dict[Path, Source]) -> bool:
    """Brings the pack up to date in place. After False, it is of no more use and must be read afresh."""
    game = pack.game
    edited = [source for path, source in sources.items() if source is not pack.sources.get(path)]
    if not _can_revise(pack, sources, edited):
        return False
    stale: list[Pending] = []
    touched: set[object] = set()
    for source in edited:
        is_page = source.path in pack.files.rules_files
        if not (_revise_page(pack, source, touched) if is_page else _take_drafts(pack, source, stale)):
            return False
    # Whatever inherits may have inherited from what changed.
    heirs = {kind for kind in game.kinds.values() if any(field.inherit for field in kind.fields.values())}
    stale = list({item[0]: item for item in stale + [item for item in pack.pending if item[0].kind in heirs]}.values())
    entries = [entry for entry, _, _ in stale]
    touched.update(target for entry in entries for target, _ in entry.references)
    read_values(stale, pack.vocabulary)
    inherit_values(pack.pending)
    link_back(game)
    touched.update(entries, (target for entry in entries for target, _ in entry.references))
    touched.update(source for entry in entries for field, by in entry.backlinks.items() if field for source in by)
    game.revisions.append({entry for entry in touched if isinstance(entry, Entry)})
    pack.sources = sources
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


def _take_drafts(pack: Pack, source: Source, stale: list[Pending]) -> bool:
    places = [at for at, (_, draft, _) in enumerate(pack.pending) if draft.place.source.path == source.path]
    drafts = list(drafts_in(source, pack.problems))
    if len(drafts) != len(places):
        return False
    kind = pack.game.kinds[pack.files.kind_of(source.path)]
    validator = EntryValidator(kind)
    for at, draft in zip(places, drafts, strict=True):
        entry, _, raw = pack.pending[at]
        pack.pending[at] = entry, draft, draft.raw
        if repr(draft.raw) != repr(raw):  # the order of a table's columns counts too
            if any(draft.raw.get(key) != raw.get(key) for key in _IDENTITY) or validator.faults(draft.raw):
                return False
            stale.append(pack.pending[at])
    return True


def _revise_page(pack: Pack, source: Source, touched: set[object]) -> bool:
    draft = draft_page(source, pack.problems)
    new, page = draft.page, pack.game.rules.get(draft.page.id)
    if not page or draft.hidden or [(s.id, s.title) for s in new.sections] != [(s.id, s.title) for s in page.sections]:
        return False
    page.sections, page.source, page.layout, draft.page = new.sections, new.source, new.layout, page
    pack.page_sources[page.id] = source
    before, page.references = page.references, []
    read_page(draft, pack.vocabulary)
    touched.update(target for target, _ in before + page.references)
    return True
