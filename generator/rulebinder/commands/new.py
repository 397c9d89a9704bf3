"""`rulebinder new`"""

import os
import shlex
from pathlib import Path

import click

from rulebinder.model.problem import UserError
from rulebinder.resources import TEMPLATES


def _starter_files() -> dict[str, bytes]:
    """Hidden files would be left out of the wheel, so the templates spell a leading dot as `dot-`."""
    folder = TEMPLATES / "starter"
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return {path.relative_to(folder).as_posix().replace("dot-", "."): path.read_bytes() for path in paths}


@click.command("new")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Start a site in FOLDER, with a small game to change."""
    from rulebinder.installation import installation_files
    from rulebinder.packs.editor_schemas import write_editor_files
    from rulebinder.packs.library import Library

    if any(os.path.lexists(folder / name) for name in ("mkdocs.yml", "mkdocs.yaml")):
        raise UserError(f"error: {folder} holds a site already, so nothing was written. Choose another folder.")
    for name, content in (_starter_files() | installation_files()).items():
        path = folder / name
        if os.path.lexists(path):
            click.echo(f"Kept your {path}. Rulebinder's own was not written.")
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    if not (folder / ".vscode/settings.json").exists():
        write_editor_files(folder, Library(folder / "content").load().games)
    click.echo(f"Started a site in {folder}. To see it:\n\n  cd {shlex.quote(str(folder))}\n  rulebinder serve --open")
