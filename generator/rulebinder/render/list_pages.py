"""A list for each kind. Its pages are for readers with scripts off: scripts/lists/ shows it whole."""

from collections.abc import Iterator

from rulebinder.model.entry import address_of
from rulebinder.model.game import Game, Kind
from rulebinder.render.grid import grid_of_rows, grid_rows
from rulebinder.render.output import Output, Page, json_file
from rulebinder.render.records import records_data
from rulebinder.render.site import Site, game_address
from rulebinder.text.markup import rebased

ROWS_PER_PAGE = 500


def list_outputs(site: Site, game: Game, kind: Kind) -> Iterator[Output]:
    yield json_file(f"{game.id}/{kind.id}/records.json", records_data(kind))
    rows = [rebased(row, "../") for row in grid_rows(kind.entries.values(), kind.columns)]
    starts = range(0, len(rows) or 1, ROWS_PER_PAGE)
    if len(starts) > 1:
        yield json_file(f"{game.id}/{kind.id}/rows.json", rows)
    scripts = ("lists/start.js",) if rows else ()
    for number, start in enumerate(starts, 1):
        grid = grid_of_rows(rows[start : start + ROWS_PER_PAGE], kind.columns)
        body = site.render("list.html", kind=kind, grid=grid, number=number, pages=len(starts))
        address = game_address(game) + address_of(kind.id) + (f"{number}.html" if start else "")
        description = kind.summary or f"{kind.label} of {game.name}: {len(rows):,} in all."
        yield Page(address, kind.label, body, description, game, address_of(kind.id), scripts)
