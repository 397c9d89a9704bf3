"""An author's file, and places in it that a problem can point at."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from rulebinder.model.problem import ContentError, Problem
from rulebinder.packs.yaml_reader import Parsed, Position, parse, position_at
from rulebinder.text.reading import KeyPath

MAX_FILE_BYTES = 20_000_000

_MOST_RETRIES = 20
_RETRY_BUDGET = 10_000_000  # characters parsed again after syntax errors
_FIRST_ITEM = re.compile(r"\A(?:[ \t]*(?:#.*|---)?\n)*( *- )|^entries:.*\n(?:[ \t]*(?:#.*)?\n)*( *- )", re.MULTILINE)


def shown_path(path: Path) -> str:
    """A path as problems print it: from the working folder where that is short."""
    try:
        return Path(os.path.abspath(path)).relative_to(Path.cwd()).as_posix()
    except ValueError:
        return str(path)


def file_problem(path: Path, message: str) -> Problem:
    return Problem(shown_path(path), 1, 1, message)


def read_text(path: Path) -> str:
    """A UTF-8 file's text. Raises ContentError."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            message = f"the file is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB. Split it."
            raise ContentError([file_problem(path, message)])
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(errors="replace")
        message = "the file is not UTF-8 text. Save it again with the encoding UTF-8."
        raise ContentError([Problem(shown_path(path), *position_at(before, len(before)), message)]) from None
    except OSError as error:
        raise ContentError([file_problem(path, f"the file cannot be read: {error.strerror}.")]) from None


class Source:
    """A file's text and its YAML, which is all of it unless `yaml` gives the part. Nothing may change `data`."""

    def __init__(self, path: Path, text: str, spell_key: Callable[[str], str] = str, yaml: str | None = None) -> None:
        self.path = path
        self.text = text
        self._yaml = text if yaml is None else yaml
        self._spell_key = spell_key
        self.unread = ""  # the text that syntax errors kept from being read
        faults = []
        parsed = parse(self._yaml, spell_key)
        for _ in range(min(_MOST_RETRIES, _RETRY_BUDGET // (len(text) + 1))):
            if not parsed.syntax_error or not (split := _without_item(self._yaml, parsed.faults[0][0][0])):
                break
            faults += parsed.faults
            self._yaml, self.unread = split[0], self.unread + split[1]
            parsed = parse(self._yaml, spell_key)
        if not parsed.readable:
            self.unread = text
        self.data: Any = parsed.data
        self.problems = [Problem(shown_path(path), *position, message) for position, message in faults + parsed.faults]

    @cached_property
    def _marked(self) -> Parsed:
        return parse(self._yaml, self._spell_key, with_marks=True)

    @cached_property
    def _line_starts(self) -> list[int]:
        starts = [0]
        for line in self.text.split("\n"):
            starts.append(starts[-1] + len(line) + 1)
        return starts

    def position(self, path: KeyPath, at_key: bool = False, snippet: str = "") -> Position:
        """Where the value at `path` starts, or the nearest thing around it; or where `snippet` stands in it."""
        node, marks = self._marked.data, ((1, 1), (1, 1))
        for key in path:
            if (id(node), key) in self._marked.marks:
                node, marks = node[key], self._marked.marks[id(node), key]
            elif not isinstance(key, int):  # an index is skipped: one value may stand for a list of one
                break
        line, column = marks[0 if at_key else 1]
        start = self._line_starts[min(line, len(self._line_starts)) - 1] + column - 1
        end = start + 2 * len(node) + 200 if path and isinstance(node, str) else None
        found = self.text.find(snippet, start, end) if snippet else -1
        if found < 0:
            return line, column
        lines, at = position_at(self.text[start:found], found - start)
        return line + lines - 1, at if lines > 1 else column + at - 1


def _without_item(text: str, line: int) -> tuple[str, str] | None:
    """The text with the entry around `line` blanked, and that entry: one slip must not hide a file's other problems."""
    first = _FIRST_ITEM.search(text)
    lines = text.split("\n")
    starts = [at for at, typed in enumerate(lines) if first and typed.startswith(first[1] or first[2])]
    if not starts or starts[0] >= line:
        return None
    start = max(at for at in starts if at < line)
    end = min((at for at in starts if at >= line), default=len(lines))
    return "\n".join(lines[:start] + [""] * (end - start) + lines[end:]), "\n".join([*lines[start:end], ""])


@dataclass(frozen=True, slots=True)
class Place:
    source: Source
    path: KeyPath = ()

    def problem(
        self, path: KeyPath, message: str, entry: str = "", field: str = "", at_key: bool = False, snippet: str = ""
    ) -> Problem:
        position = self.source.position(self.path + path, at_key, snippet)
        return Problem(shown_path(self.source.path), *position, message, entry, field)


def dotted(path: KeyPath) -> str:
    return ".".join(key for key in path if isinstance(key, str))
