"""A page for each entry."""

from collections.abc import Iterator

from rulebinder.model.entry import Entry, address_of
from rulebinder.model.game import Game
from rulebinder.render.backlinks import backlinks_html
from rulebinder.render.output import Page
from rulebinder.render.site import Site, game_address
from rulebinder.render.stat_block import StatBlocks
from rulebinder.render.summary import key_stats, main_text, shortened


def entry_pages(site: Site, game: Game, entries: list[Entry]) -> Iterator[Page]:
    """`entries` are all of one kind."""
    kind = entries[0].kind
    blocks, root, section = StatBlocks(site, kind), game_address(game), address_of(kind.id)
    for entry in entries:
        stats = " · ".join(filter(None, [kind.singular, key_stats(entry)]))
        description = f"{stats}\n{shortened(main_text(entry))}".strip()
        yield Page(
            root + entry.address, entry.name, blocks.html(entry) + backlinks_html(entry), description, game, section
        )
