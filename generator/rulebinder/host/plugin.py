"""The MkDocs plugin. MkDocs builds the theme's assets and the owner's own pages; Rulebinder writes the rest."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import jinja2
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rulebinder.host import theme
from rulebinder.host.live import LiveSite
from rulebinder.host.site_folder import record_contents
from rulebinder.model.game import Game
from rulebinder.model.problem import Problem, tally
from rulebinder.packs.editor_schemas import write_editor_files
from rulebinder.packs.folders import is_game_file
from rulebinder.packs.library import Library, collector_paused
from rulebinder.render.frames import chrome
from rulebinder.render.site import Site, template_environment
from rulebinder.render.writer import Writer, digest


class RulebinderPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    serving = False
    library: Library | None = None
    games: list[Game]  # the last that were free of errors
    problems: list[Problem]
    site: Site
    writer: Writer

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_shutdown(self) -> None:
        self.library = None  # MkDocs keeps this object for the life of the process

    def on_config(self, config: MkDocsConfig) -> None:
        theme.adapt(config)
        self.root = Path(config.config_file_path).parent
        if self.library is None or self.library.content != Path(config.docs_dir):
            self.library, self.games = Library(Path(config.docs_dir)), []

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs empties the site's folder after this event, so errors here leave the last site as it was."""
        if not self.load() and not self.serving:
            raise PluginError(f"{tally(self.problems)}. The site was left as it was.")
        taken = {name for game in self.games for name in (game.id, game.folder.name)}
        for path in Path(config.docs_dir).glob("*.md"):
            if path.stem.lower() in taken:
                raise PluginError(f"{path}: a game has this page's address. Rename the page.")

    def load(self) -> bool:
        assert self.library
        loaded = self.library.load(last_time=not self.serving)
        if self.serving:  # while the author is typing
            write_editor_files(self.root, loaded.games)
        self.problems = loaded.problems
        for problem in self.problems:
            click.echo(problem, err=True)
        if not self.problems:
            self.games = loaded.games
        return not self.problems

    @event_priority(100)  # before any other plugin can take a pack's Markdown for a page
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        packs = {file.src_uri.partition("/")[0] for file in files if is_game_file(Path(file.src_uri))}
        return Files(
            f for f in files if f.src_uri.partition("/")[0] not in packs and not theme.is_unused_asset(f.src_uri)
        )

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav

    @event_priority(-100)
    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        owner = theme.owner_of(config, files, self.nav)
        self.site = Site(owner, self.games, template_environment(owner))
        self.frame = theme.frame_of(env, config, files, self.nav)
        self.files = files
        for page in [file.page for file in files.documentation_pages() if file.page]:
            page.meta.setdefault("template", theme.TEMPLATE)

    def on_page_context(self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation) -> Any:
        return {**context, "rulebinder": chrome(self.site, f"{context['base_url']}/", section=page.url)}

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir)
        built = [file.dest_uri for file in self.files if (folder / file.dest_uri).is_file()]
        self.writer = Writer(folder, self.frame, {path: digest((folder / path).read_bytes()) for path in built})
        self.write()
        if not self.serving:
            record_contents(folder, self.writer.written, [game.id for game in self.games])

    def write(self) -> None:
        self.site = replace(self.site, games=self.games)
        with collector_paused():
            self.writer.write(self.site)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], None]) -> None:
        LiveSite(self, server, config, builder).attach()
