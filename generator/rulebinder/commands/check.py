"""`rulebinder check`"""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from rulebinder.commands.options import config_option
from rulebinder.host.config import content_folder
from rulebinder.model.problem import Problem, tally
from rulebinder.packs.editor_schemas import write_editor_files
from rulebinder.packs.library import Library


def _annotation(problem: Problem) -> str:
    """A GitHub Actions workflow command."""

    def escaped(text: str, also: str = "") -> str:
        return "".join(f"%{ord(char):02X}" if char in "%\r\n" + also else char for char in text)

    where = f"file={escaped(problem.file, ':,')},line={problem.line},col={problem.column}"
    return f"::error {where}::{escaped(problem.explanation)}"


@click.command("check")
@config_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="How to print problems: for people, for tools, or as annotations on a pull request.",
)
def command(config_file: Path, style: str) -> None:
    """List every problem in the packs."""
    loaded = Library(content_folder(config_file), only_checking=True).load(last_time=True)
    write_editor_files(config_file.parent, loaded.games)
    problems = loaded.problems
    if style == "json":
        click.echo(json.dumps([asdict(problem) | {"severity": "error"} for problem in problems], indent=2))
    else:
        games = len(loaded.games)
        entries = sum(len(kind.entries) for game in loaded.games for kind in game.kinds.values())
        read = f"{entries:,} entr{'y' if entries == 1 else 'ies'} of {games} game{'s' * (games != 1)}"
        summary = f"{tally(problems)} in {read}."
        click.echo("\n".join([*map(_annotation if style == "github" else str, problems), summary]))
    sys.exit(1 if problems else 0)
