from collections.abc import Iterator

from rulebinder.model.game import Game
from rulebinder.render.output import Output
from rulebinder.render.site import Site


def search_outputs(site: Site, game: Game) -> Iterator[Output]:
    yield from ()
