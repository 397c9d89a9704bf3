"""Tells the author what an import did or would do."""

import difflib
from collections import Counter
from collections.abc import Iterator

from rulebinder.exchange.guessing import Spec
from rulebinder.exchange.importer import Import
from rulebinder.exchange.records import counted
from rulebinder.model.names import listing, quote
from rulebinder.packs.source import shown_path

_MOST_NOTES = 30
_MOST_COMPARED_LINES = 20_000


def summary(done: Import) -> Iterator[str]:
    merge, notes = done.merge, done.upload.notes
    if done.is_new_game or done.is_new_kind:
        yield f"New {'game' if done.is_new_game else 'kind'}: {done.game}/{done.kind}."
    if done.proposals:
        yield "New fields: " + ", ".join(_fields(done.proposals)) + "."
    yield from notes[:_MOST_NOTES]
    if len(notes) > _MOST_NOTES:
        yield f"And {counted(len(notes) - _MOST_NOTES, 'more note')} of these sorts."
    if merge.added and any("note" in record.values for record in done.records.values()):
        yield "Notes go on the errata page. For an ordinary field, use --rename note=remarks."
    if merge.kept:
        yield f"Empty cells kept {counted(len(merge.kept), 'value')}: {listing(merge.kept)}. Type - to remove one."
    if absent := [id for id in merge.existing if id not in done.records]:
        yield f"Not in the file, and kept: {counted(len(absent), 'entry', 'entries')} ({listing(absent)})."
    if merge.updated:
        fields = Counter(key for changes in merge.updated.values() for key in changes)
        yield f"Changed {listing(map(quote, fields))} in: {listing(merge.updated)}."
    unchanged = len(done.records) - len(merge.added) - len(merge.updated)
    counts = f"{len(merge.added):,} added, {len(merge.updated):,} updated, {unchanged:,} unchanged"
    yield f"{done.game}/{done.kind}: {counts}."


def _fields(proposals: dict[str, Spec], path: str = "") -> Iterator[str]:
    for key, spec in proposals.items():
        if "type" in spec:
            yield f"{path}{key} ({spec['type']}{', many' if 'many' in spec else ''})"
        else:
            yield from _fields(spec["fields"], f"{path}{key}.")


def differences(done: Import) -> Iterator[str]:
    for path, (before, after) in done.stage.changes().items():
        name, old, new = shown_path(path), (before or b"").decode().splitlines(), after.decode().splitlines()
        if len(old) <= _MOST_COMPARED_LINES:
            yield from difflib.unified_diff(old, new, name if before else "(new file)", name, n=2, lineterm="")
            continue
        yield from (f"--- {name}", f"+++ {name}")  # difflib takes minutes over so many lines: list the changed entries
        old_entries, new_entries = ("\n".join(lines).split("\n\n") for lines in (old, new))
        for sign, these, others in ("-", old_entries, set(new_entries)), ("+", new_entries, set(old_entries)):
            yield from (sign + line for entry in these if entry not in others for line in entry.split("\n"))
