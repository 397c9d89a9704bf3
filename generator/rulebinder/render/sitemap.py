"""sitemap.xml. MkDocs's own would list only the owner's pages."""

from collections.abc import Iterator

from rulebinder.model.entry import address_of
from rulebinder.render.output import File
from rulebinder.render.site import Site, game_address
from rulebinder.text.markdown import escape

_MOST_ADDRESSES = 50_000  # in one file, by the protocol


def sitemap(site: Site) -> Iterator[File]:
    addresses = ["", *(address for _, address in site.owner.links if address and "//" not in address)]
    for game in site.games:
        root = game_address(game)
        addresses += [root, f"{root}errata/", *(root + address_of(kind.id) for kind in game.listed_kinds)]
        addresses += [root + page.address for page in game.rules.values()] + [
            root + entry.address for entry in game.entries
        ]
    if not site.owner.url:
        addresses = []  # the protocol takes only absolute addresses
    if len(addresses) <= _MOST_ADDRESSES:
        yield File("sitemap.xml", _xml("urlset", "url", site, addresses))
        return
    parts = {
        f"sitemap-{at}.xml": addresses[at : at + _MOST_ADDRESSES] for at in range(0, len(addresses), _MOST_ADDRESSES)
    }
    yield from (File(name, _xml("urlset", "url", site, part)) for name, part in parts.items())
    yield File("sitemap.xml", _xml("sitemapindex", "sitemap", site, list(parts)))


def _xml(root: str, item: str, site: Site, addresses: list[str]) -> str:
    items = "".join(f"<{item}><loc>{escape(site.owner.url + address)}</loc></{item}>\n" for address in addresses)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{items}</{root}>\n'
