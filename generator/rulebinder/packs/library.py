"""All the packs of a content folder."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rulebinder.model.game import Game
from rulebinder.model.names import advice, key_of, quote, slug
from rulebinder.model.problem import ContentError, Problem, Problems
from rulebinder.packs.folders import PackFolder, find_packs
from rulebinder.packs.pack import Pack
from rulebinder.packs.revising import revise
from rulebinder.packs.rules_pages import rules_source
from rulebinder.packs.settings import read_settings
from rulebinder.packs.source import Place, Source, read_text
from rulebinder.workers import run_all

_CHARACTERS_WORTH_FORKING = 1_000_000


@dataclass(slots=True)
class Loaded:
    games: list[Game]  # whole only if there are no errors
    problems: list[Problem]

    def valid_games(self) -> list[Game]:
        if self.problems:
            raise ContentError(self.problems)
        return self.games


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes millions of objects and no garbage; looking for some would double its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Library:
    """Loading again parses only the files that changed, and keeps a pack's Game if it can be revised in place."""

    def __init__(self, content: Path, only_checking: bool = False) -> None:
        self._only_checking = only_checking
        self.content = content.absolute()
        self._sources: dict[Path, Source] = {}
        self._packs: dict[str, tuple[object, Pack]] = {}

    def load(self, last_time: bool = False) -> Loaded:
        """With `last_time`, the garbage collector never looks at what was loaded, not even as the process ends."""
        problems: list[Problem] = Problems()
        with collector_paused():
            folders = find_packs(self.content, problems)
            packs: dict[str, Pack | None] = {}
            try:
                for id in folders:
                    self._load(id, folders, packs, problems)
            except ContentError as too_many:
                problems += too_many.problems
            if last_time:
                gc.freeze()
        games = [pack.game for id in folders if (pack := packs.get(id))]
        return Loaded(games, sorted(set(problems)))

    def pack(self, id: str) -> Pack | None:
        """The pack as it last loaded, with its files' own text."""
        return self._packs[id][1] if id in self._packs else None

    def _read(self, files: PackFolder, problems: list[Problem]) -> dict[Path, Source]:
        makers: dict[Path, Callable[[Path, str], Source]] = {files.game_file: Source}
        makers |= dict.fromkeys(files.entry_files, _entry_source) | dict.fromkeys(files.rules_files, rules_source)
        texts = {}
        for path in makers:
            try:
                texts[path] = read_text(path)
            except ContentError as error:
                problems += error.problems
        changed = [
            path for path, text in texts.items() if path not in self._sources or self._sources[path].text != text
        ]
        parallel = sum(len(texts[path]) for path in changed) >= _CHARACTERS_WORTH_FORKING
        for _, source in run_all([partial(makers[path], path, texts[path]) for path in changed], parallel):
            self._sources[source.path] = source
        problems += [problem for path in texts for problem in self._sources[path].problems]
        return {path: self._sources[path] for path in texts}

    def _load(
        self, id: str, folders: dict[str, PackFolder], packs: dict[str, Pack | None], problems: list[Problem]
    ) -> Pack | None:
        if id in packs:
            return packs[id]
        packs[id] = None
        files = folders[id]
        sources = self._read(files, problems)
        game_file = sources.get(files.game_file)
        if game_file is None or game_file.unread:
            return None
        settings = read_settings(game_file, "game.json", problems)
        parent = None
        if "extends" in settings:
            parent_id = slug(settings["extends"])
            before = len(problems)
            parent = self._load(parent_id, folders, packs, problems) if parent_id in folders else None
            if parent is None or problems[before:] or parent.problems:
                fix = "Mend that pack first, and see that it does not extend this one."
                fix = fix if parent_id in folders else advice(parent_id, sorted(folders.keys() - {id}))
                problems.append(Place(game_file).problem(("extends",), f"cannot extend {quote(parent_id)}. {fix}"))
                return None
        pictures = [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in files.other_files]
        inputs = (files, pictures, parent, parent and len(parent.game.revisions))
        known, pack = self._packs.pop(id, (None, None))
        if not pack or known != inputs or (pack.sources != sources and not revise(pack, sources)):
            pack = Pack(files, sources, settings, parent, self._only_checking)
        self._packs[id], packs[id] = (inputs, pack), pack
        problems += pack.problems
        return pack


def _entry_source(path: Path, text: str) -> Source:
    return Source(path, text, key_of)
