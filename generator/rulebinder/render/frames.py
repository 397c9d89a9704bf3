"""Puts a page's content into the theme's frame. The theme renders once for each depth, not once for each page."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

from rulebinder.model.game import Game
from rulebinder.render.accent import accent_pair
from rulebinder.render.output import Page
from rulebinder.render.site import Site, game_address
from rulebinder.text.markdown import escape

# Given the way from a page to the site's root, the theme's page with each of SLOTS standing in its place.
Theme = Callable[[str], str]

SLOTS = {name: f"<rb-slot:{name}>" for name in ("meta", "head", "header", "nav", "content", "footer", "scripts")}
NOT_FOUND = "404.html"

_SLOT = re.compile(r"<rb-slot:(\w+)>")
_INDENT = re.compile(r"\n\s+")


def chrome(
    site: Site, root: str, game: Game | None = None, section: str = "", scripts: tuple[str, ...] = ()
) -> dict[str, str]:
    """What surrounds the content, by slot."""
    context = {
        "site": site,
        "root": root,
        "game": game,
        "game_root": root + game_address(game) if game else root,
        "section": section,
        "page_scripts": scripts,
        "accents": accent_pair(game.accent if game else ""),
    }
    parts = site.templates.get_template("chrome.html").make_module(context)
    return {
        name: _INDENT.sub("\n", str(getattr(parts, name)())) for name in ("head", "header", "nav", "footer", "scripts")
    }


class Frames:
    def __init__(self, site: Site, theme: Theme) -> None:
        self._site = site
        self._theme = theme
        self._frames: dict[object, list[bytes]] = {}

    def fill(self, page: Page) -> bytes:
        # The 404 page is served at any depth, so only absolute addresses work in it.
        root = (
            urlsplit(self._site.owner.url or "/").path
            if page.address == NOT_FOUND
            else "../" * page.address.count("/") or "./"
        )
        key = root, page.game, page.section, page.scripts
        if key not in self._frames:
            self._frames[key] = self._frame(*key)
        top, middle, bottom = self._frames[key]
        return b"".join([top, self._meta(page).encode(), middle, page.body.encode(), bottom])

    def _frame(self, root: str, game: Game | None, section: str, scripts: tuple[str, ...]) -> list[bytes]:
        parts = chrome(self._site, root, game, section, scripts)
        language = f' lang="{game.language}"' if game and game.language else ""
        parts |= {"meta": "\0", "content": f'<div id="_content" class="rb-page"{language}>\0</div>'}
        return _SLOT.sub(lambda slot: parts[slot[1]], self._theme(root)).encode().split(b"\0")

    def _meta(self, page: Page) -> str:
        """The title, and what a chat program shows for a pasted link."""
        owner = self._site.owner
        within = page.game.name if page.game and page.game.name != page.title else owner.name
        title = escape(page.title)
        meta = (
            f"<title>{title if within == page.title else f'{title} · {escape(within)}'}</title>\n"
            f'<meta property="og:title" content="{title}">\n'
            f'<meta property="og:site_name" content="{escape(within)}">\n'
            '<meta property="og:type" content="website">\n'
        )
        if description := escape(page.description):
            meta += f'<meta name="description" content="{description}">\n'
            meta += f'<meta property="og:description" content="{description}">\n'
        if owner.url and page.address != NOT_FOUND:
            url = escape(owner.url + page.address)
            meta += f'<link rel="canonical" href="{url}">\n<meta property="og:url" content="{url}">'
        return meta
