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
    first_ids = {kind.id: list(_by_any_id(kind))[::_FACES_PER_FILE] for kind in game.listed_kinds}
    yield json_file(f"{game.id}/cards/faces.json", first_ids)

    icons = {name for kind in game.listed_kinds for name in (kind.icon, *kind.card.get("icons", {}).values())}
    body = site.render("cards.html", game=game, symbols=[_symbol(name) for name in sorted(icons)])
    description = f"Choose, print and share cards for {game.name}."
    yield Page(game_address(game) + "cards/", "Cards", body, description, game, "cards/", ("cards/start.js",))


def card_faces(site: Site, game: Game, kind: Kind) -> Iterator[Output]:
    """Each entry's face by its id, and under each former id the present one."""
    faces, entries = Faces(site, game, kind), list(_by_any_id(kind).items())
    for number, start in enumerate(range(0, len(entries), _FACES_PER_FILE)):
        shard = entries[start : start + _FACES_PER_FILE]
        data = {id: faces.html(entry) if id == entry.id else {"moved": entry.id} for id, entry in shard}
        yield json_file(f"{game.id}/cards/{kind.id}/{number}.json", data)


def _by_any_id(kind: Kind) -> dict[str, Entry]:
    entries = {former: entry for entry in kind.entries.values() for former in entry.former_ids} | kind.entries
    return {id: entries[id] for id in sorted(entries, key=lambda id: id.encode("utf-16-be"))}  # JavaScript's order


def _symbol(icon: str) -> Markup:
    """Cards draw icons as vectors: a PDF holds the site's usual masks as pictures."""
    return Markup(icon_svg(icon).replace("<svg", f'<symbol id="_icon-{icon}"', 1).replace("</svg>", "</symbol>"))
