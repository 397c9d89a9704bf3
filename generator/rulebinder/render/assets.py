"""The styles and scripts that every site ships."""

import hashlib
import re
from collections.abc import Iterator
from functools import cache
from urllib.parse import quote

from rulebinder.icons import icon_svg
from rulebinder.render.output import File
from rulebinder.resources import TEMPLATES

# A template or script shows an icon by naming it in one of these ways.
_ICON_USE = re.compile(r"""\brb-i-([a-z0-9-]+)|\bicon\(["']([a-z0-9-]+)["']\)""")
# Comments that start a line, and indentation: a quarter of what a phone would download.
_COMMENT = re.compile(r"\n(?:\s+|/\*(?s:.*?)\*/|//.*)*+")


@cache
def _sources(folder: str, suffix: str) -> dict[str, str]:
    root = TEMPLATES / folder
    paths = sorted(root.rglob(f"*{suffix}"))
    return {
        path.relative_to(root).as_posix(): _COMMENT.sub("\n", "\n" + path.read_text("utf-8")).lstrip() for path in paths
    }


@cache
def _own_icons() -> set[str]:
    sources = "\n".join([*_sources("scripts", ".js").values(), *_sources("pages", ".html").values()])
    return {"".join(found) for found in _ICON_USE.findall(sources)}


class Assets:
    """They share one folder, named for its contents, so that a browser never mixes two versions of them."""

    def __init__(self, pack_icons: set[str]) -> None:
        icons = [
            f'.rb-i-{name}{{--rb-icon:url("data:image/svg+xml,{quote(svg, safe=" /:=,")}")}}'
            for name in sorted(pack_icons | _own_icons())
            if (svg := icon_svg(name))
        ]
        styles = _sources("styles", ".css")
        shared = [css for name, css in styles.items() if "/" not in name]  # a subfolder's styles load on use
        self.contents = {name: css for name, css in styles.items() if "/" in name} | _sources("scripts", ".js")
        self.contents["rulebinder.css"] = "\n".join(shared + icons)
        version = hashlib.sha1("\n".join(self.contents.values()).encode()).hexdigest()[:10]
        self.folder = f"assets/rulebinder/{version}/"

    def files(self) -> Iterator[File]:
        return (File(self.folder + name, content) for name, content in self.contents.items())
