"""Writes a site into a folder. Asked again, it touches only the files that differ."""

import contextlib
import hashlib
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from rulebinder.model.entry import Entry
from rulebinder.model.game import Game
from rulebinder.progress import tracked
from rulebinder.render.frames import Frames, Theme
from rulebinder.render.jobs import Job, game_jobs, site_jobs
from rulebinder.render.offline import offline_outputs
from rulebinder.render.output import Output, Page
from rulebinder.render.site import Site
from rulebinder.workers import run_all

Digests = dict[str, str]  # by path from the site's root

_ENTRIES_WORTH_FORKING = 500
_JOBS_WORTH_FORKING = 18


def digest(content: bytes) -> str:
    return hashlib.sha1(content, usedforsecurity=False).hexdigest()[:16]


@dataclass
class _Written:
    """What each job has written, in the jobs' order."""

    by_job: dict[Job, Digests] = field(default_factory=dict)
    revisions: int = 0  # of its game

    def due(self, site: Site, game: Game) -> list[Job]:
        edits, self.revisions = game.revisions[self.revisions :], len(game.revisions)
        return self.replace(game_jobs(site, game), set().union(*edits)) if edits or not self.by_job else []

    def replace(self, jobs: Iterable[Job], touched: set[Entry]) -> list[Job]:
        """Takes these jobs in place of the earlier ones, and returns those that must run."""
        earlier = self.by_job
        self.by_job = {job: earlier.get(job, {}) for job in jobs}
        return [job for job in self.by_job if job not in earlier or job.entries is None or job.entries & touched]

    def digests(self) -> Digests:
        return {path: value for digests in self.by_job.values() for path, value in digests.items()}


class Writer:
    """`foreign` are the files that the host wrote. A Writer serves one set of the owner's settings and assets."""

    def __init__(self, folder: Path, theme: Theme, foreign: Digests) -> None:
        self._folder = folder
        self._theme = theme
        self._foreign = foreign
        self._games: dict[Game, _Written] = {}
        self.written: Digests = {}

    def write(self, site: Site) -> None:
        frames = Frames(site, self._theme)
        self._games = {game: self._games.get(game) or _Written() for game in site.games}
        shared = _Written()
        due = [(job, part) for game, part in self._games.items() for job in part.due(site, game)]
        due += [(job, shared) for job in shared.replace(site_jobs(site), set())]
        entries = sum(len(kind.entries) for game in site.games for kind in game.kinds.values())
        parallel = entries >= _ENTRIES_WORTH_FORKING and len(due) >= _JOBS_WORTH_FORKING
        results = run_all([partial(self._run, job, frames) for job, _ in due], parallel)
        for index, digests in tracked(results, len(due), "Writing", entries):
            job, part = due[index]
            part.by_job[job] = digests

        written, games = shared.digests(), {game: part.digests() for game, part in self._games.items()}
        written |= self._save(offline_outputs(site, self._foreign | written, games), frames)
        for digests in games.values():
            written |= digests
        self._remove(self.written.keys() - written.keys())
        self.written = written

    def _run(self, job: Job, frames: Frames) -> Digests:
        return self._save(job.run(), frames)

    def _save(self, outputs: Iterable[Output], frames: Frames) -> Digests:
        digests = {}
        for output in outputs:
            content = frames.fill(output) if isinstance(output, Page) else output.content
            if not isinstance(content, bytes):
                content = content.encode() if isinstance(content, str) else content.read_bytes()
            path = output.path
            digests[path] = digest(content)
            if digests[path] != self.written.get(path):
                _write_file(f"{self._folder}/{path}", content)
        return digests

    def _remove(self, paths: Iterable[str]) -> None:
        for path in paths:
            (self._folder / path).unlink()
            with contextlib.suppress(OSError):  # it stops at the first folder that is not empty
                os.removedirs((self._folder / path).parent)


def _write_file(path: str, content: bytes) -> None:
    folder = path.rpartition("/")[0]
    try:
        os.mkdir(folder)  # nearly every page has a new folder in an old one, and this is a third of makedirs's cost
    except OSError:
        os.makedirs(folder, exist_ok=True)
    with open(path, "wb", buffering=1 << 12) as file:  # a stated size spares two system calls
        file.write(content)
