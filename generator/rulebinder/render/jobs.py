"""Everything that a build renders, as jobs that depend on no other job."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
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


@dataclass(frozen=True, slots=True)
class Job:
    """Equal jobs write the same files, until one of `entries` is revised. Without entries, until any edit."""

    run: Callable[[], Iterable[Output]] = field(compare=False)
    name: Hashable
    entries: frozenset[Entry] | None = None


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
    return [Job(site.assets.files, "assets"), *(Job(partial(produce, site), produce) for produce in _FOR_SITE)]


def game_jobs(site: Site, game: Game) -> Iterator[Job]:
    """None may read another game: a game that has not changed is not rendered again."""
    for produce in _FOR_GAME:
        yield Job(partial(produce, site, game), produce)
    whole = {kind: frozenset(kind.entries.values()) for kind in game.kinds.values()}
    for kind in game.kinds.values():
        yield Job(partial(list_outputs, site, game, kind), kind, whole[kind])
    for kind in game.kinds.values():
        faces = Faces(site, game, kind)
        for number, shard in enumerate(face_shards(kind)):
            shown = whole[kind] if "colour_by" in kind.card else frozenset(shard.values())  # colours go round the kind
            yield Job(partial(card_faces, faces, game, kind, number, shard), (number, *shard), shown)
        entries = list(kind.entries.values())
        for start in range(0, len(entries), _ENTRIES_PER_JOB):
            some = entries[start : start + _ENTRIES_PER_JOB]
            yield Job(partial(entry_pages, site, game, some), entry_pages, frozenset(some))
