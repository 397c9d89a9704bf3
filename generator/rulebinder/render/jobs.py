"""Everything that a build renders, as jobs that depend on no other job."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from rulebinder.model.entry import Entry
from rulebinder.model.game import Game
from rulebinder.render.card_faces import Faces
from rulebinder.render.cards import card_faces, card_page, face_shards
from rulebinder.render.data_files import data_json, games_json, pictures
from rulebinder.render.entry_pages import entry_pages
from rulebinder.render.game_settings import game_settings
from rulebinder.render.link_pages import game_link_pages, not_found_page
from rulebinder.render.list_pages import list_outputs
from rulebinder.render.offline import offline_pages
from rulebinder.render.output import Output
from rulebinder.render.overview_pages import errata_page, game_page, home_page
from rulebinder.render.rules_pages import rules_pages
from rulebinder.render.search_data import search_outputs
from rulebinder.render.site import Site
from rulebinder.render.sitemap import sitemap

Job = Callable[[], Iterable[Output]]

_ENTRIES_PER_JOB = 100
# The longest come first, so that the workers finish together.
_FOR_GAME = (
    search_outputs,
    card_page,
    data_json,
    rules_pages,
    errata_page,
    game_link_pages,
    game_page,
    game_settings,
    pictures,
)
_FOR_SITE = (sitemap, home_page, not_found_page, offline_pages, games_json)


def site_jobs(site: Site) -> list[Job]:
    return [site.assets.files, *(partial(produce, site) for produce in _FOR_SITE)]


def game_jobs(site: Site, game: Game) -> Iterator[tuple[Job, Collection[Entry] | None]]:
    """Each job with the entries whose revision changes its output, or None for any edit. None may read another game."""
    for produce in _FOR_GAME:
        yield partial(produce, site, game), None
    for kind in game.kinds.values():
        yield partial(list_outputs, site, game, kind), kind.entries.values()
    for kind in game.kinds.values():
        faces = Faces(site, game, kind)
        for number, shard in enumerate(face_shards(kind)):
            decided_by = kind.entries if "colour_by" in kind.card else shard  # colours are dealt across the kind
            yield partial(card_faces, faces, game, kind, number, shard), decided_by.values()
        entries = list(kind.entries.values())
        for start in range(0, len(entries), _ENTRIES_PER_JOB):
            some = entries[start : start + _ENTRIES_PER_JOB]
            yield partial(entry_pages, site, game, some), some
