"""Writes several files, or none."""

import shutil
from contextlib import ExitStack, suppress
from pathlib import Path
from uuid import uuid4


def save_all(contents: dict[Path, bytes]) -> None:
    """Every file is written beside its place first. If any step fails, the steps before it are undone."""
    with ExitStack() as undo:
        drafts = {}
        for path, content in contents.items():
            for folder in reversed([folder for folder in path.parents if not folder.exists()]):
                folder.mkdir()
                undo.callback(folder.rmdir)
            draft = drafts[path] = path.with_name(f".{uuid4().hex}.tmp")
            undo.callback(draft.unlink, missing_ok=True)
            draft.write_bytes(content)
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
        for path, draft in drafts.items():
            before = path.read_bytes() if path.exists() else None
            draft.replace(path)
            undo.callback(_restore, path, before)
        undo.pop_all()


def _restore(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink()
    else:
        path.write_bytes(content)
