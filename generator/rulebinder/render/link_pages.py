from collections.abc import Iterator

from rulebinder.model.game import Game
from rulebinder.render.output import Output
from rulebinder.render.site import Site


def game_link_pages(site: Site, game: Game) -> Iterator[Output]:
    yield from ()


def not_found_page(site: Site) -> Iterator[Output]:
    yield from ()
