"""What a build writes."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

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

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def json_file(path: str, data: Any) -> File:
    return File(path, to_json(data))
