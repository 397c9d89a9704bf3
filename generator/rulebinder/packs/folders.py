"""Finds the packs in the content folder, and the files in a pack."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.model.names import quote, slug
from rulebinder.model.problem import Problem
from rulebinder.packs.source import file_problem

YAML_SUFFIXES = (".yaml", ".yml")

_SITE_ADDRESSES = ("assets", "search")
_NO_SYMLINKS = "this is a symbolic link, which could lead out of the pack. Put the file or folder itself here."


@dataclass(slots=True)
class PackFolder:
    id: str
    folder: Path
    game_file: Path
    entry_files: list[Path] = field(default_factory=list)
    rules_files: list[Path] = field(default_factory=list)
    other_files: list[Path] = field(default_factory=list)

    def kind_of(self, entry_file: Path) -> str:
        first = entry_file.relative_to(self.folder).parts[0]
        return slug(entry_file.stem if first == entry_file.name else first)


def is_game_file(path: Path) -> bool:
    return path.stem.lower() == "game" and path.suffix.lower() in YAML_SUFFIXES


def find_packs(content: Path, problems: list[Problem]) -> dict[str, PackFolder]:
    packs: dict[str, PackFolder] = {}
    for folder in _children(content):
        if is_game_file(folder):
            problems.append(file_problem(folder, "a pack needs a folder of its own. Move its files into one."))
        if not folder.is_dir():
            continue
        game_files = [path for path in _children(folder) if is_game_file(path)]
        id = slug(folder.name)
        if not game_files:
            problems += _near_packs(folder)
        elif folder.is_symlink() or game_files[0].is_symlink():
            problems.append(file_problem(game_files[0], _NO_SYMLINKS))
        elif len(game_files) > 1:
            problems.append(file_problem(game_files[1], f"the pack has a {game_files[0].name} too. Keep one."))
        elif not id or id in packs or id in _SITE_ADDRESSES:
            problems.append(file_problem(game_files[0], f"the address {quote(id)} is taken. Rename the pack's folder."))
        else:
            packs[id] = _pack(id, folder, game_files[0], problems)
    return packs


def _near_packs(folder: Path) -> list[Problem]:
    """Outside packs, files are the site owner's own and are published as they are. A pack must not pass for such."""
    files = list(_walk(folder))
    if nested := [path for path in files if is_game_file(path)]:
        return [
            file_problem(path, f"a pack lies directly in {folder.parent.name}/. Move its folder there.")
            for path in nested
        ]
    stray = [path for path in files if path.suffix.lower() in YAML_SUFFIXES and folder.name != "assets"]
    return [file_problem(path, f"{folder.name}/ has no game.yaml. Add one, or move this file.") for path in stray[:1]]


def _pack(id: str, folder: Path, game_file: Path, problems: list[Problem]) -> PackFolder:
    pack = PackFolder(id, folder, game_file)
    for path in _walk(folder):
        suffix, top = path.suffix.lower(), path.relative_to(folder).parts[0].lower()
        if path.is_symlink():
            problems.append(file_problem(path, _NO_SYMLINKS))
        elif path == game_file or not path.is_file():
            continue
        elif suffix in YAML_SUFFIXES:
            pack.entry_files.append(path)
        elif suffix in (".md", ".markdown") and top == "rules":
            pack.rules_files.append(path)
        elif suffix == ".txt" and (top == "rules" or path.stem.lower().endswith(YAML_SUFFIXES)):
            problems.append(file_problem(path, "an editor saved this as .txt. Rename it to end in .yaml or .md."))
        else:
            pack.other_files.append(path)
    return pack


def _children(folder: Path) -> list[Path]:
    return [folder / name for name in sorted(os.listdir(folder)) if not name.startswith(".")]


def _walk(folder: Path) -> Iterator[Path]:
    for path in _children(folder):
        if path.is_dir() and not path.is_symlink():
            yield from _walk(path)
        else:
            yield path
