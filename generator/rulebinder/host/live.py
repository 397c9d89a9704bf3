"""While serving: rebuilds only what an edit touches, and shows mistakes in the browser."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer

from rulebinder.model.problem import Problem
from rulebinder.packs.source import file_problem
from rulebinder.render.problems_page import problems_page

if TYPE_CHECKING:
    from rulebinder.host.plugin import RulebinderPlugin

_PROBLEMS_PAGE = "rulebinder-problems.html"


class LiveSite:
    def __init__(
        self, plugin: RulebinderPlugin, server: LiveReloadServer, config: MkDocsConfig, build_all: Callable[[], None]
    ) -> None:
        self.plugin = plugin
        self.server = server
        self.config = config
        self.build_all = build_all
        self.built_from: object = self.surroundings()
        self.showing_problems = False

    def attach(self) -> None:
        self.server.builder = self.rebuild
        self.server.set_app(self.respond)
        if self.config.theme.custom_dir:
            self.server.watch(self.config.theme.custom_dir)
        self.show(self.plugin.problems)

    def rebuild(self) -> None:
        try:
            if self.plugin.load():
                if self.surroundings() == self.built_from:
                    self.plugin.write()
                else:
                    self.built_from = None
                    self.build_all()
                    self.built_from = self.surroundings()
            self.show(self.plugin.problems)
        except (MkDocsException, OSError) as error:  # the server would hang on these until the next edit
            self.built_from = None
            self.show([file_problem(Path(self.config.config_file_path), f"the build stopped: {error}")])

    def surroundings(self) -> object:
        """All that the parts built by MkDocs depend on: the files outside the packs, and the games' names and icons."""
        games, config = self.plugin.games, self.config
        packs = {game.folder for game in games}
        roots = [path for path in Path(config.docs_dir).iterdir() if path not in packs]
        roots += [Path(path) for path in [config.config_file_path, config.theme.custom_dir, *config.watch] if path]
        files = [path for root in roots for path in [root, *root.rglob("*")] if path.is_file()]
        stamps = {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in files}
        return (
            stamps,
            [(game.id, game.name, game.credits) for game in games],
            {kind.icon for game in games for kind in game.kinds.values()},
        )

    def show(self, problems: list[Problem]) -> None:
        self.showing_problems = bool(problems)
        page = Path(self.server.root) / _PROBLEMS_PAGE
        if self.showing_problems:
            page.write_text(problems_page(self.plugin.site, problems), "utf-8")
        else:
            page.unlink(missing_ok=True)

    def respond(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if self.showing_problems and environ["PATH_INFO"].endswith(("/", ".html")):
            environ["PATH_INFO"] = self.server.mount_path.encode().decode("latin-1") + _PROBLEMS_PAGE
        return self.server.serve_request(environ, start_response)
