"""`<game>/game.json`: what the browser's scripts need to know of game.yaml."""

from collections.abc import Iterator

from rulebinder.model.game import Game
from rulebinder.render.output import File, json_file
from rulebinder.render.site import Site


def game_settings(site: Site, game: Game) -> Iterator[File]:
    kinds = [
        {"id": kind.id, "label": kind.label, "singular": kind.singular, "icon": kind.icon, "count": len(kind.entries)}
        for kind in game.listed_kinds
    ]
    yield json_file(f"{game.id}/game.json", {"id": game.id, "name": game.name, "dice": game.dice, "kinds": kinds})
