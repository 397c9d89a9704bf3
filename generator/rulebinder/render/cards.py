"""`<game>/cards/`: the deck builder's page, and the card faces that it fetches."""

from collections.abc import Iterator

from markupsafe import Markup

from rulebinder.icons import icon_svg
from rulebinder.model.entry import Entry
from rulebinder.model.game import Game, Kind
from rulebinder.render.card_faces import Faces
from rulebinder.render.output import Output, Page, json_file
from rulebinder.render.site import Site, game_address

_FACES_PER_FILE = 100


def card_page(site: Site, game: Game) -> Iterator[Output]:
    first_ids = {kind.id: [next(iter(shard)) for shard in face_shards(kind)] for kind in game.listed_kinds}
    yield json_file(f"{game.id}/cards/faces.json", first_ids)

    icons = {name for kind in game.listed_kinds for name in (kind.icon, *kind.card.get("icons", {}).values())}
    body = site.render("cards.html", game=game, symbols=[_symbol(name) for name in sorted(icons)])
    description = f"Choose, print and share cards for {game.name}."
    yield Page(game_address(game) + "cards/", "Cards", body, description, game, "cards/", ("cards/start.js",))


def face_shards(kind: Kind) -> list[dict[str, Entry]]:
    """The kind's entries by present and former id, a file's worth at a time."""
    entries = {former: entry for entry in kind.entries.values() for former in entry.former_ids} | kind.entries
    ids = sorted(entries, key=lambda id: id.encode("utf-16-be"))  # as JavaScript compares them
    return [{id: entries[id] for id in ids[at : at + _FACES_PER_FILE]} for at in range(0, len(ids), _FACES_PER_FILE)]


def card_faces(faces: Faces, game: Game, kind: Kind, number: int, shard: dict[str, Entry]) -> Iterator[Output]:
    data = {id: faces.html(entry) if id == entry.id else {"moved": entry.id} for id, entry in shard.items()}
    yield json_file(f"{game.id}/cards/{kind.id}/{number}.json", data)


def _symbol(icon: str) -> Markup:
    """Cards draw icons as vectors: a PDF holds the site's usual masks as pictures."""
    return Markup(icon_svg(icon).replace("<svg", f'<symbol id="_icon-{icon}"', 1).replace("</svg>", "</symbol>"))
