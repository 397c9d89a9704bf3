"""The addresses in Markdown's own links and images."""

import os
import re
from pathlib import Path
from urllib.parse import quote as percent_encode
from urllib.parse import unquote

from rulebinder.model.game import Game
from rulebinder.model.names import quote
from rulebinder.text.markdown import as_typed, escape
from rulebinder.text.markup import GAME_ROOT
from rulebinder.text.reading import KeyPath, Reading
from rulebinder.text.targets import HiddenTargetError, LinkError

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif")  # not SVG, which can hold a script

_ADDRESS = re.compile(r'(?:href|src)="([^"]*)"')
_ALT = re.compile(r'alt="([^"]*)"')
_HAS_HOST_OR_SCHEME = re.compile(r"[^/?#]*:|//")
_SAFE_SCHEME = re.compile(r"https?://|mailto:", re.IGNORECASE)
_MARKDOWN_FILE = re.compile(r"(?:.*/)?([^/#]+)\.md(#.*)?", re.IGNORECASE)


def _address(tag: str) -> str:
    found = _ADDRESS.search(tag)
    return as_typed(found[1]).replace("&#x27;", "'") if found else ""


def link_tag(tag: str, reading: Reading, path: KeyPath) -> str:
    """Links to the web stay, links to a rules page's file lead to the page, and other schemes lead nowhere."""
    address = _address(tag)
    if _SAFE_SCHEME.match(address):
        return f'<a href="{escape(address)}" rel="noopener noreferrer">'
    if not address or _HAS_HOST_OR_SCHEME.match(address):
        return "<a>"
    if not (file := _MARKDOWN_FILE.fullmatch(unquote(address))):
        return f'<a href="{escape(address)}">'
    try:
        target = reading.vocabulary.targets.resolve(f"rules/{file[1]}{file[2] or ''}")
    except LinkError as error:
        if not isinstance(error, HiddenTargetError):
            reading.origin.report(path, f"broken link: {error}", address)
        return "<a>"
    if target.page:
        reading.refer(target.page)
    return f'<a class="rb-link" href="{GAME_ROOT}{target.address}">'


def image_tag(tag: str, reading: Reading, path: KeyPath) -> str:
    """Records the picture for publishing. It is looked for beside the file that shows it, then in the pack's root."""
    typed = unquote(_address(tag))
    game = reading.vocabulary.game
    if _HAS_HOST_OR_SCHEME.match(typed) or not typed.lower().endswith(IMAGE_SUFFIXES):
        problem = "a picture must be a PNG, JPEG, GIF, WebP or AVIF file in the pack. Save it there and give its path."
    elif found := _find_image(typed, reading.origin.file(path).parent, game):
        address, file = found
        game.images[address] = file
        alt = escape(as_typed("".join(_ALT.findall(tag))))
        return f'<img src="{GAME_ROOT}{percent_encode(address)}" alt="{alt}" loading="lazy">'
    else:
        problem = f"the pack has no picture {quote(typed)}. Put the file in the pack and give its path."
    reading.origin.report(path, problem, typed)
    return ""


def _find_image(typed: str, beside: Path, game: Game | None) -> tuple[str, Path] | None:
    while game:
        for folder in beside, game.folder:
            file = Path(os.path.normpath(folder / typed))  # packs hold no symlinks, so this is where it really is
            if file.is_relative_to(game.folder) and os.path.isfile(file):
                inside = file.relative_to(game.folder)
                if not any(part.startswith(".") for part in inside.parts):
                    return f"assets/{inside.as_posix()}", file
        game = game.parent
    return None
