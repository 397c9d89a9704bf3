"""`<game>/game.json`: what the browser's scripts need to know of game.yaml.

Most pages fetch it, so what grows with the number of entries goes in files beside it.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rulebinder.model.game import Game, Kind, Variable
from rulebinder.render.output import File, json_file
from rulebinder.render.site import Site
from rulebinder.text.markup import numbers_of


def game_settings(site: Site, game: Game) -> Iterator[File]:
    renamed = {
        f"{entry.kind.id}/{former}": [entry.ref, entry.name] for entry in game.entries for former in entry.former_ids
    }
    settings = {
        "id": game.id,
        "name": game.name,
        "dice": {key: rule for key, rule in game.dice.items() if key != "sheet"},
        "sheet": list(game.dice.get("sheet", {}).items()),
        "variables": {name: _variable_data(variable) for name, variable in game.variables.items()},
        "kinds": [_kind_data(kind) for kind in game.listed_kinds],
        "renamed": bool(renamed),
    }
    yield json_file(f"{game.id}/game.json", settings)
    if renamed:
        yield json_file(f"{game.id}/renamed.json", renamed)
    yield from _picks(game)


def _kind_data(kind: Kind) -> dict[str, Any]:
    data = {"id": kind.id, "label": kind.label, "singular": kind.singular, "icon": kind.icon}
    return data | {"count": len(kind.entries), "variables": list(kind.variables)}


def _variable_data(variable: Variable) -> dict[str, Any]:
    data = {
        "label": variable.label,
        "default": variable.default,
        "min": variable.min,
        "max": variable.max,
        "per_entry": variable.per_entry or None,
        "formula": variable.formula or None,
        "from": variable.source and variable.source[0],
    }
    return {key: value for key, value in data.items() if value is not None}


def _picks(game: Game) -> Iterator[File]:
    """For each kind that variables are read from: its entries, with the values that each gives."""
    paths: dict[str, dict[str, str]] = defaultdict(dict)
    for name, variable in game.variables.items():
        if variable.source:
            paths[variable.source[0]][name] = variable.source[1]
    for kind, fields in paths.items():
        entries = game.kinds[kind].entries.values()
        picks = [{"ref": entry.ref, "name": entry.name, "values": numbers_of(entry, fields)} for entry in entries]
        yield json_file(f"{game.id}/{kind}/picks.json", picks)
