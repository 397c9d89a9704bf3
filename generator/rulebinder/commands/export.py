"""`rulebinder export`"""

from pathlib import Path

import click

from rulebinder.commands.options import config_option, named_game
from rulebinder.exchange.csv_file import csv_bytes
from rulebinder.exchange.exporter import sheet_of
from rulebinder.exchange.records import counted
from rulebinder.exchange.saving import save_all
from rulebinder.exchange.xlsx_file import xlsx_bytes
from rulebinder.host.config import content_folder
from rulebinder.model.names import advice, listing, quote, slug
from rulebinder.model.problem import UserError
from rulebinder.packs.library import Library
from rulebinder.packs.source import shown_path

_FORMATS = ("csv", "xlsx")


@click.command("export")
@click.argument("game")
@click.option("--kind", "kinds", multiple=True, help="Export only this kind. May be repeated.")
@click.option("--format", "style", type=click.Choice(_FORMATS), help="The default is the ending of --output, or csv.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="A folder, or a .csv or .xlsx file.")
@click.option("--force", is_flag=True, help="Replace files that exist.")
@config_option
def command(
    game: str, kinds: tuple[str, ...], style: str | None, output: Path | None, force: bool, config_file: Path
) -> None:
    """Write a game's entries as CSV files or as a workbook, to edit and import again."""
    library = Library(content_folder(config_file))
    chosen = named_game(game, library.load().valid_games())
    pack = library.pack(chosen.id)
    assert pack
    for typed in kinds:
        if slug(typed) not in chosen.kinds:
            raise click.UsageError(f"{chosen.name} has no kind {quote(typed)}. {advice(typed, chosen.kinds)}")
    ids = [slug(typed) for typed in kinds] or [kind.id for kind in chosen.listed_kinds] or list(chosen.kinds)
    sheets = {id: sheet_of(pack, id) for id in ids}

    output = output or Path(f"{chosen.id}-export")
    ending = output.suffix[1:].lower()
    is_file = ending in _FORMATS
    if is_file and style not in (None, ending):
        raise click.UsageError(f"--format says {style}, but --output ends in .{ending}.")
    if "xlsx" in (style, ending):
        files = {output if is_file else output / f"{chosen.id}.xlsx": xlsx_bytes(sheets)}
    elif is_file and len(sheets) > 1:
        raise click.UsageError("A CSV file holds one kind. Pick it with --kind, or give a folder as --output.")
    else:
        files = {output if is_file else output / f"{id}.csv": csv_bytes(rows) for id, rows in sheets.items()}
    if not force and (taken := [shown_path(path) for path in files if path.exists() or path.is_symlink()]):
        raise UserError(f"error: this would replace {listing(taken)}. Pick another --output, or add --force.")
    save_all(files)
    entries = counted(sum(len(rows) - 1 for rows in sheets.values()), "entry", "entries")
    click.echo(f"Wrote {entries} to {', '.join(map(shown_path, files))}.")
