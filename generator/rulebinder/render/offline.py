from collections.abc import Iterator

from rulebinder.model.game import Game
from rulebinder.render.output import Output
from rulebinder.render.site import Site


def offline_outputs(site: Site, shared: dict[str, str], games: dict[Game, dict[str, str]]) -> Iterator[Output]:
    """Runs last. `shared` and `games` map each path written so far to a digest of its contents."""
    yield from ()
