"""What a build writes."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import orjson

from rulebinder.model.game import Game


@dataclass(slots=True)
class Page:
    """Content for the site's frame. Addresses in `body` are relative to the page."""

    address: str  # from the site's root, percent-encoded: "game/kind/id/"
    title: str
    body: str
    description: str = ""
    game: Game | None = None
    section: str = ""  # the address under the game that the navigation marks
    scripts: tuple[str, ...] = ()  # modules under scripts/, besides those of every page

    @property
    def path(self) -> str:
        return unquote(self.address) + ("" if self.address.endswith(".html") else "index.html")


@dataclass(slots=True)
class File:
    path: str  # from the site's root
    content: str | bytes | Path


Output = Page | File


def to_json(data: Any) -> bytes:
    return orjson.dumps(data, default=float, option=orjson.OPT_NON_STR_KEYS)  # a Quantity is a float


def json_file(path: str, data: Any) -> File:
    return File(path, to_json(data))
