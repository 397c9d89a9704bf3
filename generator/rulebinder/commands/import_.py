"""`rulebinder import`"""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from rulebinder.commands.options import config_option
from rulebinder.exchange.importer import Import, Request
from rulebinder.exchange.report import differences, summary
from rulebinder.exchange.stage import Stage
from rulebinder.host.config import content_folder
from rulebinder.model.names import quote, slug
from rulebinder.model.problem import ContentError, UserError, tally
from rulebinder.packs.library import collector_paused
from rulebinder.packs.source import shown_path

_MOST_PROBLEMS = 50


def _name(ctx: click.Context, param: click.Parameter, typed: str) -> str:
    if not 0 < len(slug(typed)) <= 60 or set(typed) & set("/\\") or (param.name, slug(typed)) == ("kind", "game"):
        raise click.BadParameter(f"{quote(typed)} cannot be an address. Use up to 60 letters, digits and hyphens.")
    return typed.strip()


def _renames(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    pairs = [(old.strip(), new.strip()) for old, _, new in (pair.rpartition("=") for pair in typed)]
    if not all(old and new for old, new in pairs) or len({new for _, new in pairs}) < len(pairs):
        raise click.BadParameter("write it as COLUMN=FIELD, such as 'Spell=name', and name each field once.")
    return dict(pairs)


def _echo(lines: Iterable[str]) -> None:
    # Files come from strangers, and a terminal obeys control characters.
    for line in lines:
        click.echo(line if line.isprintable() else "".join(char if char.isprintable() else " " for char in line))


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--game", required=True, callback=_name, help="The game to import into. A new one is created.")
@click.option("--kind", required=True, callback=_name, help="The kind of the entries, such as spells.")
@click.option("--dry-run", is_flag=True, help="Show the change and write nothing.")
@click.option("--sheet", help="The sheet of a workbook, or the list of a JSON or YAML file, if it has several.")
@click.option("--skip", multiple=True, metavar="COLUMN", help="Leave a column out. May be repeated.")
@click.option("--rename", multiple=True, metavar="COLUMN=FIELD", callback=_renames, help="Read a column as a field.")
@config_option
def command(
    file: Path,
    game: str,
    kind: str,
    dry_run: bool,
    sheet: str | None,
    skip: tuple[str, ...],
    rename: dict[str, str],
    config_file: Path,
) -> None:
    """Add or update entries from a CSV, TSV, XLSX, JSON or YAML file."""
    with TemporaryDirectory() as scratch, collector_paused():
        stage = Stage(content_folder(config_file), Path(scratch))
        try:
            done = Import(Request(file, game, kind, sheet, list(skip), rename), stage)
        except ContentError as error:
            shown = map(str, error.problems[:_MOST_PROBLEMS])
            raise UserError("\n".join([*shown, f"{tally(error.problems)}. Nothing was written."])) from None
        files = ", ".join(map(shown_path, stage.changes()))
        if dry_run:
            _echo(differences(done))
        else:
            stage.commit()
        outcome = f"Would write {files}. Nothing was written." if dry_run else f"Wrote {files}."
        _echo([*summary(done), outcome if files else "No file changes."])
