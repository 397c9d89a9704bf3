"""Drafts to entries: first every name and id, so that links can resolve, then the fields."""

from typing import Any

from rulebinder.fields.values import each, read_fields
from rulebinder.fields.words import TRUTH
from rulebinder.model.entry import Entry, Link
from rulebinder.model.game import TABLES, Field, Game, Kind
from rulebinder.model.names import advice, quote
from rulebinder.model.rules import RulesPage
from rulebinder.packs.drafts import MAX_NAME, Draft, checked_id, is_hidden
from rulebinder.packs.entry_schema import EntryValidator
from rulebinder.packs.source import shown_path
from rulebinder.packs.validation import without
from rulebinder.progress import tracked
from rulebinder.resources import schema_file
from rulebinder.text.prose import read_text
from rulebinder.text.reading import Reading, Vocabulary

Pending = tuple[Entry, Draft, dict[str, Any]]  # with the draft's keys that passed validation


def register(game: Game, kind: Kind, drafts: list[Draft], misdeclared: set[str]) -> list[Pending]:
    """Adds the entries to their kind. `misdeclared` are fields already reported in game.yaml."""
    validator = EntryValidator(kind)
    originals = game.parent.kinds[kind.id].entries if game.parent and kind.id in game.parent.kinds else {}
    owners: dict[str, Draft] = {}
    pending = []
    for draft in drafts:
        raw = {key: value for key, value in draft.raw.items() if key not in misdeclared} if misdeclared else draft.raw
        if "hidden" in raw and is_hidden(draft):
            fix = advice(draft.id, originals) if game.parent else "Remove it: only a pack with 'extends' can hide."
            draft.report(("hidden",), f"there is no such entry to hide. {fix}")
            continue
        if not draft.unreadable and (faults := validator.faults(raw)):
            for fault in faults:
                draft.report(fault.path, fault.message, at_key=fault.at_key)
            raw = without(raw, faults, validator.schema_validator)
        entry = _entry(kind, draft, raw)
        entry.original, entry.house_rule = originals.get(entry.id), draft.house_rule
        if draft.id in owners and not draft.unreadable:
            key = "id" if "id" in raw else "name"
            draft.report(
                (key,), f"duplicate id {quote(draft.id)}: {_where(owners[draft.id])} has it too. Give one its own 'id'."
            )
        elif draft.id:
            kind.entries.setdefault(draft.id, entry)
            if not draft.unreadable:
                owners[draft.id] = draft
        pending.append((entry, draft, raw))
    for entry, draft, _ in pending:
        for former in entry.former_ids:
            if owners.setdefault(former, draft) is not draft or former == entry.id:
                draft.report(
                    ("former_ids",),
                    f"the address {quote(former)} is in use by {_where(owners[former])}. Remove it here.",
                )
    return pending


def _where(draft: Draft) -> str:
    source = draft.place.source
    return f"{quote(str(draft.raw.get('name')))} at {shown_path(source.path)}:{source.position(draft.place.path)[0]}"


def _entry(kind: Kind, draft: Draft, raw: dict[str, Any]) -> Entry:
    def names(key: str) -> list[str]:
        if (typed := raw.get(key)) is None:
            return []
        found = [name for name in (typed if isinstance(typed, list) else [typed]) if name]
        if any(len(name) > MAX_NAME for name in found):
            draft.report((key,), f"a name may have {MAX_NAME} characters. Shorten it.")
            return []
        return found

    name, aliases = raw.get("name") or "", names("aliases")
    former_ids = [id for typed in names("former_ids") if (id := checked_id(typed, draft, ("former_ids",)))]
    switch = str(raw["autolink"]).lower() if raw.get("autolink") is not None else "yes" if kind.autolink else "no"
    terms = names("autolink") if switch not in TRUTH else [name, *aliases] if TRUTH[switch] else []
    return Entry(kind, draft.id, name, aliases, former_ids, terms if draft.id else [])


def read_values(pending: list[Pending], vocabulary: Vocabulary) -> None:
    table_keys = schema_file("table.json")["properties"]
    for entry, draft, raw in tracked(pending, len(pending), "Reading", len(pending)):
        kind = entry.kind
        entry.references, entry.source = [], raw.get("source") or ""
        reading = Reading(vocabulary, entry, draft, frozenset(name for name in kind.levels if kind.levels[name]))
        if kind.id == TABLES and raw.get("rows") is not None:
            draft.nested_under = "table"
            raw = raw | {"table": {key: raw[key] for key in table_keys if key in raw}}
        entry.values = read_fields(kind.fields, raw, reading, ())
        entry.note = read_text(note, reading, ("note",)) if (note := raw.get("note")) else None


def inherit_values(pending: list[Pending]) -> None:
    """Fills in the fields that have the `from` option."""
    raws = {entry: raw for entry, _, raw in pending}
    heirs = {
        kind: [f for f in kind.fields.values() if f.inherit and not f.hidden] for kind in {entry.kind for entry in raws}
    }
    for entry, draft, raw in pending:
        for field in heirs[entry.kind]:
            if (value := _inherited(entry, field, raws)) is not None and field.key not in raw:
                entry.values[field.key] = value
                entry.references += [(link.entry, field) for link in each(field, value) if isinstance(link, Link)]
            elif field.required and field.inherit and raw.get(field.key) is None and not draft.unreadable:
                draft.report((field.key,), f"{quote(field.key)} is required. Add it here or to its {field.inherit[0]}.")


def _inherited(entry: Entry, field: Field | None, raws: dict[Entry, dict[str, Any]]) -> Any:
    visited = set()
    while field and field.inherit and field.key not in raws[entry] and entry not in visited:
        visited.add(entry)
        link = entry.values.get(field.inherit[0])
        if not isinstance(link, Link) or link.entry not in raws:
            return None
        entry, field = link.entry, link.entry.kind.fields.get(field.inherit[1])
    return entry.values.get(field.key) if field else None


def link_back(game: Game) -> None:
    pages: list[Entry | RulesPage] = [*game.entries, *game.rules.values()]
    for page in pages:
        page.backlinks.clear()
    for page in pages:
        for target, through in page.references:
            target.backlinks.setdefault(through, {})[page] = None
