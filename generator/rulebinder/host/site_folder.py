"""The output folder: which files in it are ours, and replacing it without ever leaving half a site."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rulebinder.model.names import listing
from rulebinder.model.problem import UserError

CONTENTS = ".rulebinder-files"
_DESKTOP_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


def _files(folder: Path, skip: Iterable[str] = ()) -> Iterator[str]:
    """Paths under `folder`, less its own hidden entries such as .git, which a build never touches."""
    pending = [(entry, entry.name) for entry in os.scandir(folder) if entry.name[0] != "." and entry.name not in skip]
    while pending:
        entry, path = pending.pop()
        if entry.is_dir(follow_symlinks=False):
            pending += [(inner, f"{path}/{inner.name}") for inner in os.scandir(entry)]
        elif entry.name not in _DESKTOP_LITTER:
            yield path


def record_contents(folder: Path, written: Iterable[str], game_ids: list[str]) -> None:
    """Other plugins write files too, so all but the games' large folders is listed from the disk."""
    (folder / CONTENTS).write_text("\n".join(sorted({*written, *_files(folder, game_ids)})) + "\n", "utf-8")


def _refuse_foreign_files(folder: Path) -> None:
    record = folder / CONTENTS
    ours = set(record.read_text("utf-8").split("\n")) if record.is_file() else set()
    if foreign := sorted(path for path in _files(folder) if path not in ours):
        raise UserError(
            f"error: {folder} holds files that Rulebinder did not write, so it was left as it is: {listing(foreign)}. "
            "Move them away (files in the content folder are published with the site), "
            "or choose another folder with --site-dir."
        )


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yields an empty folder that takes the place of `folder` if the block succeeds."""
    folder = folder.resolve()
    new, old = (folder.with_name(f".{folder.name}.rulebinder-{age}") for age in ("new", "old"))
    _finish_swap(folder, old)
    if folder.exists():
        _refuse_foreign_files(folder)
    shutil.rmtree(new, ignore_errors=True)
    new.mkdir(parents=True)
    try:
        yield new
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        _finish_swap(folder, old)
        shutil.rmtree(new, ignore_errors=True)


def _finish_swap(folder: Path, old: Path) -> None:
    """Also mends what a build that was killed between its two renames left behind."""
    if not old.exists():
        return
    if not folder.exists():
        old.rename(folder)
        return
    for kept in old.glob(".*"):
        if not os.path.lexists(folder / kept.name):
            kept.rename(folder / kept.name)
    shutil.rmtree(old)
