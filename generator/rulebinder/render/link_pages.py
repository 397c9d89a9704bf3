"""Pages that keep links working: redirects from former ids, the 404 page, and the GM screen."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from rulebinder.model.game import Game
from rulebinder.render.entry_pages import entry_pages
from rulebinder.render.frames import NOT_FOUND
from rulebinder.render.output import File, Output, Page
from rulebinder.render.site import Site, game_address


def game_link_pages(site: Site, game: Game) -> Iterator[Output]:
    body, description = site.render("screen.html"), "Entries and rules, pinned to one page."
    yield Page(f"{game_address(game)}screen/", "GM screen", body, description, game, "screen/", ("links/screen.js",))
    yield from _redirects(site, game)


def _redirects(site: Site, game: Game) -> Iterator[File]:
    """Each has its entry's title and description, so that an old link still unfurls in chat."""
    for kind in game.kinds.values():
        if renamed := [entry for entry in kind.entries.values() if entry.former_ids]:
            for entry, page in zip(renamed, entry_pages(site, game, renamed), strict=True):
                html = site.render("moved.html", entry=entry, page=page)
                yield from (File(f"{game.id}/{kind.id}/{former}/index.html", html) for former in entry.former_ids)


def not_found_page(site: Site) -> Iterator[Output]:
    body = site.render("not-found.html", root=urlsplit(site.owner.url or "/").path)
    yield Page(NOT_FOUND, "Page not found", body, scripts=("links/not-found.js",))
