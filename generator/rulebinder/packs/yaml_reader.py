"""YAML text to lists, dicts and strings. Nothing is guessed: every scalar stays the text that was typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from _ruamel_yaml import CParser
from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from rulebinder.model.names import quote
from rulebinder.model.problem import MOST_PROBLEMS
from rulebinder.packs.yaml_advice import QUOTE_IT, syntax_advice

MAX_DEPTH = 40
MAX_VALUES = 1_000_000
MAX_ALIASED = 20_000_000  # characters that a file's aliases may stand for
_NODE_WEIGHT = 20  # what a value counts besides its characters

Position = tuple[int, int]  # line and column, from 1
ABSENT = frozenset(["", "-", "−", "–", "—"])

# libyaml refuses a lone dash as a value, and a colon inside a word between { }. Stand-ins carry them past it.
NEEDS_STAND_IN = re.compile(r"-(?<=: -)(?=[ \t]*(?:#|$))|:(?<=\w:)(?=[\w/])", re.MULTILINE)
_STAND_IN = {"-": "\ufde0", ":": "\ufde1"}
_ORIGINAL = {ord(stand_in): char for char, stand_in in _STAND_IN.items()}
_LOST_NUMBER = re.compile(r" #\d")


@dataclass(slots=True)
class Parsed:
    data: Any = None
    faults: list[tuple[Position, str]] = field(default_factory=list)
    readable: bool = True
    syntax_error: bool = False
    # By a container's id and a key or index in it: where the key and the value start.
    marks: dict[tuple[int, Any], tuple[Position, Position]] = field(default_factory=dict)


class _RefusedError(Exception):
    pass


def parse(text: str, spell_key: Callable[[str], str] = str, with_marks: bool = False) -> Parsed:
    """Absent values become None. Marks cost time and memory, so they are only read once a problem needs them."""
    parsed = Parsed()
    try:
        _Builder(text, parsed, spell_key, with_marks).build()
    except MarkedYAMLError as error:
        return Parsed(faults=[syntax_advice(error, text)], readable=False, syntax_error=True)
    except ReaderError:
        found = re.search(r"[^\t\n\r -~\x85\xa0-\ufffd\U00010000-\U0010ffff]", text)
        at = found.start() if found else 0
        fault = position_at(text, at), f"an invisible control character (U+{ord(text[at]):04X}) is here. Delete it."
    except _RefusedError as error:
        fault = error.args
    else:
        return parsed
    return Parsed(faults=[fault], readable=False)


def position_at(text: str, offset: int) -> Position:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def _start(event: Any) -> Position:
    return event.start_mark.line + 1, event.start_mark.column + 1


class _Builder:
    """Builds from the parser's events, which is six times quicker than its nodes and cannot overflow the C stack."""

    def __init__(self, text: str, parsed: Parsed, spell_key: Callable[[str], str], with_marks: bool) -> None:
        self.text, self.stand_ins = NEEDS_STAND_IN.subn(lambda found: _STAND_IN[found[0]], text)
        self.next_event = CParser(self.text).get_event
        self.parsed = parsed
        self.spell_key = spell_key
        self.marks = parsed.marks if with_marks else None
        self.may_lose_numbers = _LOST_NUMBER.search(text) is not None
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.aliased = self.values = 0

    def build(self) -> None:
        documents = []
        while event := self.next_event():
            if type(event) is events.DocumentStartEvent and (data := self.value(self.next_event(), 0)) is not None:
                documents.append(data)
                if len(documents) > 1:
                    raise _RefusedError(_start(event), "a file holds one YAML document. Remove this '---' line.")
        self.parsed.data = documents[0] if documents else None

    def fault(self, event: Any, message: str) -> None:
        self.parsed.faults.append((_start(event), message))
        if len(self.parsed.faults) > MOST_PROBLEMS:
            raise _RefusedError(*self.parsed.faults[0])

    def value(self, event: Any, depth: int) -> Any:
        self.values += 1
        if self.values > MAX_VALUES:
            raise _RefusedError(_start(event), f"the file holds more than {MAX_VALUES:,} values. Split it.")
        kind = type(event)
        value: Any
        if kind is events.ScalarEvent:
            value = event.value.strip()
            if self.stand_ins:
                value = value.translate(_ORIGINAL)
            if value in ABSENT:
                value = None
            elif event.style == '"' and "\0" in value:
                self.fault(event, "a backslash here makes an invisible control character. Use 'single quotes'.")
            elif self.may_lose_numbers and not event.style and _LOST_NUMBER.match(self.text, event.end_mark.index):
                self.fault(event, f"YAML drops the text from ' #' on as a comment. {QUOTE_IT}")
        elif kind is events.AliasEvent:
            return self.alias(event, depth)
        elif depth >= MAX_DEPTH:
            raise _RefusedError(_start(event), f"lists and keys nest more than {MAX_DEPTH} deep here.")
        else:
            value = self.mapping(depth + 1) if kind is events.MappingStartEvent else self.sequence(depth + 1)
        if event.ctag and str(event.ctag) != "tag:yaml.org,2002:str":
            self.fault(
                event, f"YAML tags such as {quote(str(event.ctag))} are not read. Remove it. If it is text, quote it."
            )
        if event.anchor:
            self.anchors[event.anchor] = (value, *extent(value))
        return value

    def sequence(self, depth: int) -> list[Any]:
        items: list[Any] = []
        while type(event := self.next_event()) is not events.SequenceEndEvent:
            if self.marks is not None:
                self.marks[id(items), len(items)] = _start(event), _start(event)
            items.append(self.value(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: list[Any] = []
        while type(key_event := self.next_event()) is not events.MappingEndEvent:
            if type(key_event) is not events.ScalarEvent:
                raise _RefusedError(_start(key_event), f"YAML reads the brackets here as a key. {QUOTE_IT}")
            key = self.spell_key(key_event.value.translate(_ORIGINAL) if self.stand_ins else key_event.value)
            event = self.next_event()
            value = self.value(event, depth)
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
                if not all(isinstance(source, dict) for source in merged):
                    raise _RefusedError(_start(event), "'<<' takes an alias of keys and values, such as *base.")
            elif key in mapping:
                self.fault(key_event, f"duplicate key {quote(key)}. Remove one, or start a new entry with '- '.")
            else:
                mapping[key] = value
                if self.marks is not None:
                    self.marks[id(mapping), key] = _start(key_event), _start(event)
        for source in merged:
            for key, value in source.items():
                mapping.setdefault(key, value)
                if self.marks is not None:
                    self.marks.setdefault((id(mapping), key), self.marks[id(source), key])
        return mapping

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            self.fault(
                event, f"'*{event.anchor}' is an alias, but no '&{event.anchor}' is above it. If it is text, quote it."
            )
            return f"*{event.anchor}"
        value, size, height = self.anchors[event.anchor]
        self.aliased += size
        if self.aliased > MAX_ALIASED:
            raise _RefusedError(_start(event), f"aliases expand to more than {MAX_ALIASED:,} characters in this file.")
        if depth + height > MAX_DEPTH:
            raise _RefusedError(_start(event), f"this alias makes lists and keys nest more than {MAX_DEPTH} deep.")
        return value


def extent(value: Any) -> tuple[int, int]:
    """A value's size when written out, and how deep it nests."""
    if not isinstance(value, dict | list):
        return _NODE_WEIGHT + len(value or ""), 0
    inner = [extent(item) for item in (value.values() if isinstance(value, dict) else value)]
    return _NODE_WEIGHT + sum(size for size, _ in inner), 1 + max((height for _, height in inner), default=0)
