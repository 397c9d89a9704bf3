"""Writes a site into a folder. Asked again, it touches only the files that differ."""

import contextlib
import hashlib
import os
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import click

from rulebinder.model.game import Game
from rulebinder.render.frames import Frames, Theme
from rulebinder.render.jobs import Job, game_jobs, site_jobs
from rulebinder.render.offline import offline_outputs
from rulebinder.render.output import Output, Page
from rulebinder.render.site import Site
from rulebinder.render.workers import run_all

Digests = dict[str, str]  # by path from the site's root

_ENTRIES_WORTH_FORKING = 500
_ENTRIES_WORTH_PROGRESS = 5000


def digest(content: bytes) -> str:
    return hashlib.sha1(content, usedforsecurity=False).hexdigest()[:16]


class Writer:
    """`foreign` are the files that the host wrote. A Writer serves one set of the owner's settings and assets."""

    def __init__(self, folder: Path, theme: Theme, foreign: Digests) -> None:
        self._folder = folder
        self._theme = theme
        self._foreign = foreign
        self._games: dict[Game, Digests] = {}
        self.written: Digests = {}

    def write(self, site: Site) -> None:
        frames = Frames(site, self._theme)
        changed = [game for game in site.games if game not in self._games]
        jobs: list[tuple[Game | None, Job]] = [(game, job) for game in changed for job in game_jobs(site, game)]
        jobs += [(None, job) for job in site_jobs(site)]
        entries = sum(len(kind.entries) for game in changed for kind in game.kinds.values())
        results = run_all([partial(self._run, job, frames) for _, job in jobs], entries >= _ENTRIES_WORTH_FORKING)

        shared: Digests = {}
        games = {game: self._games.get(game, {}) for game in site.games}
        quiet = entries < _ENTRIES_WORTH_PROGRESS or not sys.stderr.isatty()
        with click.progressbar(
            results, len(jobs), f"Writing {entries:,} entries", hidden=quiet, file=sys.stderr
        ) as bar:
            for digests, (game, _) in zip(bar, jobs, strict=True):
                (games[game] if game else shared).update(digests)
        written = shared | self._save(offline_outputs(site, self._foreign | shared, games), frames)
        for digests in games.values():
            written |= digests
        self._remove(self.written.keys() - written.keys())
        self._games, self.written = games, written

    def _run(self, job: Job, frames: Frames) -> Digests:
        return self._save(job(), frames)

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
    with open(path, "wb") as file:
        file.write(content)
