"""A copy of the packs, on which an import is tried with the real loader before any of the author's files changes."""

import shutil
from dataclasses import replace
from pathlib import Path

from rulebinder.exchange.saving import save_all
from rulebinder.model.problem import Problem, UserError
from rulebinder.packs.folders import find_packs
from rulebinder.packs.library import Library
from rulebinder.packs.source import shown_path


class Stage:
    def __init__(self, content: Path, scratch: Path) -> None:
        self.content = content
        self.root = scratch.absolute()
        self.originals: dict[Path, bytes | None] = {}  # of each staged file that was written
        self.folders = find_packs(content, [])
        for pack in self.folders.values():
            for path in [pack.game_file, *pack.entry_files, *pack.rules_files, *pack.other_files]:
                copy = self.root / path.relative_to(content)
                copy.parent.mkdir(parents=True, exist_ok=True)
                if path in pack.other_files:
                    copy.touch()  # the loader only asks whether a picture is there
                else:
                    shutil.copyfile(path, copy)
        self.library = Library(self.root, only_checking=True)

    def errors(self) -> list[Problem]:
        return self.library.load().problems

    def real(self, staged: Path) -> Path:
        return self.content / staged.relative_to(self.root)

    def unstaged(self, problem: Problem) -> Problem:
        staged, real = shown_path(self.root), shown_path(self.content)
        return replace(problem, file=problem.file.replace(staged, real), message=problem.message.replace(staged, real))

    def original(self, staged: Path) -> str:
        """The file's text before the import, with its own line ends."""
        if staged not in self.originals:
            self.originals[staged] = staged.read_bytes() if staged.exists() else None
        return (self.originals[staged] or b"").decode()

    def write(self, staged: Path, text: str) -> None:
        self.original(staged)
        staged.parent.mkdir(parents=True, exist_ok=True)
        staged.write_bytes(text.encode())

    def changes(self) -> dict[Path, tuple[bytes | None, bytes]]:
        """Each of the author's files that would change, before and after."""
        now = {staged: staged.read_bytes() for staged in self.originals if staged.exists()}
        changes = {
            self.real(path): (self.originals[path], now[path]) for path in now if now[path] != self.originals[path]
        }
        for path, (before, _) in changes.items():
            if path.resolve() != self.content.resolve() / path.relative_to(self.content):
                raise UserError(
                    f"error: {shown_path(path)} is behind a symbolic link. Put the file or folder itself there."
                )
            if before != (path.read_bytes() if path.exists() else None):
                raise UserError(
                    f"error: {shown_path(path)} changed meanwhile, or its pack has errors. Run 'rulebinder check'."
                )
        return changes

    def commit(self) -> None:
        save_all({path: after for path, (_, after) in self.changes().items()})
