"""A game's data.json and pictures, and the list of games that scripts read."""

from collections.abc import Iterator
from typing import Any

from rulebinder.fields.values import fields_data
from rulebinder.model.entry import NOT_GIVEN, Entry
from rulebinder.model.game import TABLES, Game
from rulebinder.render.output import File, json_file
from rulebinder.render.site import Site, game_address


def data_json(site: Site, game: Game) -> Iterator[File]:
    root = game_address(game)
    kinds = {id: [_entry_data(entry, root) for entry in kind.entries.values()] for id, kind in game.kinds.items()}
    yield json_file(f"{game.id}/data.json", {"format": 1, "name": game.name, "credits": game.credits, "kinds": kinds})


def _entry_data(entry: Entry, root: str) -> dict[str, Any]:
    kind = entry.kind
    fields = fields_data(kind.fields, entry.values)
    if kind.id == TABLES:
        fields = fields.pop("table") | fields
    data: dict[str, Any] = {
        "id": entry.id,
        "name": entry.name,
        "aliases": entry.aliases,
        "url": root + entry.address,
        "fields": fields,
    }
    if entry.source:
        data["source"] = entry.source
    if entry.note:
        data["note"] = entry.note.source
    values = entry.values.items()
    if holes := [key for key, value in values if value is NOT_GIVEN or (type(value) is list and NOT_GIVEN in value)]:
        data["not_given"] = holes
    return data


def pictures(site: Site, game: Game) -> Iterator[File]:
    return (File(f"{game.id}/{address}", path) for address, path in game.images.items())


def games_json(site: Site) -> Iterator[File]:
    yield json_file("assets/games.json", [{"id": game.id, "name": game.name} for game in site.games])
