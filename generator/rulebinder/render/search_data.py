"""What search reads: a small file of names, then the key stats, then the text in pieces. All share one order."""

import re
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from rulebinder.fields.values import value_plain
from rulebinder.model.entry import NOT_GIVEN, Entry, address_of
from rulebinder.model.game import Field, Game
from rulebinder.model.rules import RulesPage
from rulebinder.render.output import File, json_file, to_json
from rulebinder.render.site import Site
from rulebinder.render.summary import key_stats, main_text, shortened

_PIECE_SIZE = 250_000  # characters: few requests, yet each is read without a pause that a typist would feel
_OPENING = 100  # characters of text that stand for the stats of an entry that has none
_ID_GAP = re.compile(r"[^a-z0-9]+")


class _Item(NamedTuple):
    name: str
    address: str  # under the game, or "" if scripts/search/catalog.js can tell it from the name
    aliases: list[str]
    stats: str
    text: str


def search_outputs(site: Site, game: Game) -> Iterator[File]:
    groups: list[dict[str, Any]] = []
    items: list[_Item] = []
    for group, members in _groups(game):
        groups.append(group | {"start": len(items)})
        items += members

    stats = _versioned_file(game, [item.stats for item in items])
    yield stats
    pieces = []
    for start, texts in _pieces(items):
        piece = _versioned_file(game, texts)
        pieces.append({"start": start, "file": piece.path.rpartition("/")[2]})
        yield piece

    labels = [item.name for item in items] + [alias for item in items for alias in item.aliases]
    names = {
        "game": game.name,
        "example": _example(game),
        "groups": groups,
        "labels": "\n".join([label.replace("\n", " ") for label in labels]),
        "aliased": [index for index, item in enumerate(items) for _ in item.aliases],
        "addresses": {index: item.address for index, item in enumerate(items) if item.address},
        "stats": stats.path.rpartition("/")[2],
        "pieces": pieces,
    }
    yield json_file(f"{game.id}/search/names.json", names)


def _groups(game: Game) -> Iterator[tuple[dict[str, Any], list[_Item]]]:
    kinds = game.listed_kinds
    for kind in kinds:
        fields = [*_field_names(kind.fields), *({"key": key, "label": key} for key in ("name", "source"))]
        group = {"id": kind.id, "label": kind.label, "singular": kind.singular, "icon": kind.icon, "fields": fields}
        yield group, [_entry_item(entry) for entry in kind.entries.values()]
    sections = [item for page in game.rules.values() for item in _section_items(page)]
    yield {"id": "rules", "label": "Rules", "singular": "Rules"}, sections
    lists = [_Item(kind.label, address_of(kind.id), [], kind.summary, "") for kind in kinds]
    yield {"id": "", "label": "Lists", "singular": "List"}, lists


def _field_names(fields: dict[str, Field], within: str = "") -> Iterator[dict[str, str]]:
    """With these, a field query fetches the records of only the kinds that it can be about."""
    for key, field in fields.items():
        yield {"key": within + key, "label": field.label}
        yield from _field_names(field.fields, f"{within}{key}.")


def _example(game: Game) -> str:
    """A field query that finds something in this game, to show readers the form."""
    for kind in sorted(game.listed_kinds, key=lambda kind: -len(kind.entries)):
        first = next(iter(kind.entries.values()))
        for field in kind.columns:
            if type(value := first.values.get(field.key)) is int and field.key[0].isalpha():
                return f"kind:{kind.id} {field.key}>={value}"
    return ""


def _entry_item(entry: Entry) -> _Item:
    lines = []
    fields = entry.kind.fields
    for key, value in entry.values.items():
        field = fields[key]
        if value is True:
            lines.append(field.label)
        elif value is not False and value is not NOT_GIVEN:
            shown = value_plain(field, value)
            lines.append(shown if field.type in ("text", "table") else f"{field.label}: {shown}")
    if entry.note:
        lines.append(entry.note.plain)
    if entry.source:
        lines.append(entry.source)
    has_plain_id = _ID_GAP.sub("-", entry.name.lower()).strip("-") == entry.id
    stats = key_stats(entry) or shortened(main_text(entry), _OPENING)
    return _Item(entry.name, "" if has_plain_id else entry.address, entry.aliases, stats, "\n".join(lines))


def _section_items(page: RulesPage) -> Iterator[_Item]:
    """A section's stats are the headings above it."""
    above: dict[int, str] = {}
    for section in page.sections:
        above = {level: title for level, title in above.items() if level < section.level}
        address = page.address + (f"#{section.id}" if section.id else "")
        yield _Item(section.title, address, [], " › ".join(above.values()), section.plain)
        above[section.level] = section.title


def _pieces(items: list[_Item]) -> Iterator[tuple[int, list[str]]]:
    start = size = 0
    for end, item in enumerate(items, 1):
        size += len(item.text)
        if size >= _PIECE_SIZE or end == len(items):
            yield start, [one.text for one in items[start:end]]
            start, size = end, 0


def _versioned_file(game: Game, data: list[str]) -> File:
    """Named for its content, so that names from one build never meet text from another."""
    content = to_json(data)
    return File(f"{game.id}/search/{zlib.crc32(content):08x}.json", content)
