"""Runs MkDocs for the `rulebinder` command."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer

from rulebinder.host.site_folder import replacing
from rulebinder.model.problem import UserError
from rulebinder.render.frames import NOT_FOUND

_POLL_SECONDS = 0.05  # MkDocs's half second would be most of the wait after an edit


def _load(config_file: Path, **options: Any) -> MkDocsConfig:
    os.environ["NO_MKDOCS_2_WARNING"] = "1"  # it is about a version that Rulebinder does not install
    config = load_config(str(config_file), **options)
    if "rulebinder" not in config.plugins:
        raise UserError(f"{config_file}: error: add 'rulebinder' to the list under 'plugins'.")
    return config


@contextmanager
def _running(config_file: Path, command: Any, **options: Any) -> Iterator[MkDocsConfig]:
    try:
        config = _load(config_file, **options)
        config.plugins.on_startup(command=command, dirty=False)
        try:
            yield config
        finally:
            config.plugins.on_shutdown()
    except MkDocsException as error:
        stopped = error.message.startswith("Aborted")  # MkDocs has logged why
        raise UserError(
            f"Nothing was built from {config_file}." if stopped else f"{config_file}: error: {error.message}"
        ) from None


def build_site(config_file: Path, site_dir: Path | None = None) -> Path:
    """Builds beside the output folder, then swaps the two. Returns the folder."""
    with _running(config_file, "build", site_dir=site_dir and str(site_dir.absolute())) as config:
        folder = Path(config.site_dir)
        with replacing(folder) as staging:
            config.site_dir = str(staging)
            build(config)
    return folder


@contextmanager
def live_server(config_file: Path, address: str | None = None) -> Iterator[LiveReloadServer]:
    """A server for a fresh build in a temporary folder. It is not yet listening."""
    with (
        tempfile.TemporaryDirectory(prefix="rulebinder-") as folder,
        _running(config_file, "serve", site_dir=folder, dev_addr=address) as config,
    ):
        host, port = config.dev_addr

        def build_all(config: MkDocsConfig | None = None) -> None:
            config = config or _load(config_file, site_dir=folder)
            config.site_url = server.url
            build(config, serve_url=server.url)

        def error_page(status: int) -> bytes | None:
            page = Path(folder) / NOT_FOUND
            return page.read_bytes() if status == 404 and page.exists() else None

        server = LiveReloadServer(build_all, host, port, folder, urlsplit(config.site_url or "/").path, _POLL_SECONDS)
        server.build_delay = _POLL_SECONDS / 2
        server.error_handler = error_page
        build_all(config)
        for path in config.docs_dir, config.config_file_path, *config.watch:
            server.watch(path)
        config.plugins.on_serve(server, config=config, builder=build_all)
        try:
            yield server
        finally:
            server.shutdown()


def log_server_events() -> None:
    handler = logging.StreamHandler()
    logger = logging.getLogger("mkdocs.livereload")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    logger.propagate = False
