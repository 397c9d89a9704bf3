"""Fits Rulebinder into the Material theme."""

import re
from functools import cache, partial
from pathlib import Path

import jinja2
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.theme import Theme as MkDocsTheme

from rulebinder.render.frames import NOT_FOUND, SLOTS, Theme
from rulebinder.render.site import Owner
from rulebinder.resources import TEMPLATES

TEMPLATE = "rulebinder.html"

_DEFAULT_FONTS = {"text": "Roboto", "code": "Roboto Mono"}
_UNUSED_ASSET = re.compile(r"assets/javascripts/(lunr|workers)/|assets/.*\.map$")
_INDENT = re.compile(r"\n\s+")


def adapt(config: MkDocsConfig) -> None:
    theme = config.theme
    if "favicon" not in theme:
        raise PluginError("Rulebinder needs the Material theme. Add 'theme: {name: material}' to mkdocs.yml.")
    if str(TEMPLATES / "theme") not in theme.dirs:
        theme.dirs.append(str(TEMPLATES / "theme"))
    if theme["font"] == _DEFAULT_FONTS:  # Material would fetch them from Google
        theme["font"] = False
    theme.get_env = partial(_quick_environment, theme)  # type: ignore[method-assign]
    theme.static_templates -= {NOT_FOUND, "sitemap.xml"}


class _Loader(jinja2.FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs would walk Material's 14,000 icons only to drop them as hidden files."""
        tops = [(folder, top) for folder in map(Path, self.searchpath) for top in folder.glob("[!.]*")]
        return sorted(
            {
                path.relative_to(folder).as_posix()
                for folder, top in tops
                for path in [top, *top.rglob("*")]
                if path.is_file()
            }
        )


def _quick_environment(theme: MkDocsTheme) -> jinja2.Environment:
    environment = MkDocsTheme.get_env(theme)
    environment.loader = _Loader(theme.dirs)
    environment.bytecode_cache = jinja2.FileSystemBytecodeCache(pattern="rulebinder-theme-%s.cache")
    return environment


def is_unused_asset(path: str) -> bool:
    """Material's own search, and its source maps."""
    return _UNUSED_ASSET.match(path) is not None


def owner_of(config: MkDocsConfig, files: Files, nav: Navigation) -> Owner:
    custom_dir = config.theme.custom_dir
    return Owner(
        name=config.site_name,
        description=config.site_description or "",
        url=config.site_url or "",
        copyright=config.copyright or "",
        logo=config.theme.get("logo") or "",
        links=tuple((str(page.title), page.url) for page in nav.pages if page.url),
        has_home=any(file.dest_uri == "index.html" for file in files),
        overrides=(Path(custom_dir) / "rulebinder",) if custom_dir else (),
    )


def frame_of(env: jinja2.Environment, config: MkDocsConfig, files: Files, nav: Navigation) -> Theme:
    template = env.get_template(TEMPLATE)

    @cache
    def frame(root: str) -> str:
        context = get_context(nav, files, config, base_url=root.rstrip("/") or "/")
        return _INDENT.sub("\n", template.render(context, rulebinder=SLOTS)).lstrip()

    return frame
