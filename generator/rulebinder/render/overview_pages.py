"""The home page, a game's page, and its errata."""

from collections.abc import Iterator

from rulebinder.model.game import Game
from rulebinder.render.accent import accent_pair
from rulebinder.render.output import Page
from rulebinder.render.site import Site, game_address
from rulebinder.render.stat_block import changes
from rulebinder.text.markup import rebased


def home_page(site: Site) -> Iterator[Page]:
    if not site.owner.has_home:
        yield Page("", site.owner.name, site.render("home.html", accent_pair=accent_pair), site.owner.description)


def game_page(site: Site, game: Game) -> Iterator[Page]:
    changed = [(entry, changes(entry)) for entry in game.entries if entry.house_rule] if game.parent else []
    yield Page(game_address(game), game.name, site.render("game.html", game=game, changed=changed), game.summary, game)


def errata_page(site: Site, game: Game) -> Iterator[Page]:
    sections = [(page, section) for page in game.rules.values() for section in page.sections if section.notes]
    kinds = {kind: noted for kind in game.kinds.values() if (noted := [e for e in kind.entries.values() if e.note])}
    body = rebased(site.render("errata.html", sections=sections, kinds=kinds), "../")
    description = f"Misprints, conflicts and gaps in the sources of {game.name}."
    yield Page(f"{game_address(game)}errata/", "Errata", body, description, game, "errata/")
