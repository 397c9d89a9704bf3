"""`<game>/cards/`: the deck builder's page, and the card faces that it fetches."""

from collections.abc import Iterator

from markupsafe import Markup

from rulebinder.icons import icon_svg
from rulebinder.model.game import Game, Kind
from rulebinder.render.card_faces import Faces
from rulebinder.render.output import Output, Page, json_file
from rulebinder.render.site import Site, game_address

_FACES_PER_FILE = 100


def card_outputs(site: Site, game: Game) -> Iterator[Output]:
    first_ids = {}
    for kind in game.listed_kinds:
        faces = _faces(site, game, kind)
        ids = sorted(faces, key=lambda id: id.encode("utf-16-be"))  # as JavaScript compares them
        first_ids[kind.id] = ids[::_FACES_PER_FILE]
        for number, start in enumerate(range(0, len(ids), _FACES_PER_FILE)):
            shard = {id: faces[id] for id in ids[start : start + _FACES_PER_FILE]}
            yield json_file(f"{game.id}/cards/{kind.id}/{number}.json", shard)
    yield json_file(f"{game.id}/cards/faces.json", first_ids)

    icons = {name for kind in game.listed_kinds for name in (kind.icon, *kind.card.get("icons", {}).values())}
    body = site.render("cards.html", game=game, symbols=[_symbol(name) for name in sorted(icons)])
    description = f"Choose, print and share cards for {game.name}."
    yield Page(game_address(game) + "cards/", "Cards", body, description, game, "cards/", ("cards/start.js",))


def _faces(site: Site, game: Game, kind: Kind) -> dict[str, str | dict[str, str]]:
    """Each entry's face by its id, and under each former id the present one."""
    faces = Faces(site, game, kind)
    moved = {former: {"moved": id} for id, entry in kind.entries.items() for former in entry.former_ids}
    return {**moved, **{id: faces.html(entry) for id, entry in kind.entries.items()}}


def _symbol(icon: str) -> Markup:
    """Cards draw icons as vectors: a PDF holds the site's usual masks as pictures."""
    return Markup(icon_svg(icon).replace("<svg", f'<symbol id="_icon-{icon}"', 1).replace("</svg>", "</symbol>"))
