"""Reads JSON and YAML: a list of objects, or an object that holds them."""

import json
import re
from collections.abc import Callable
from typing import Any

from rulebinder.exchange.decimals import plain_digits
from rulebinder.exchange.records import MAX_ROWS, Record, Upload, Values
from rulebinder.model.names import advice, listing, quote, slug
from rulebinder.model.problem import ContentError
from rulebinder.packs.source import Source, read_text
from rulebinder.packs.yaml_reader import ABSENT, MAX_DEPTH, position_at
from rulebinder.text.reading import KeyPath

LineOf = Callable[[KeyPath, Any], int]

MAX_VALUES = 2_000_000

_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[\]{}])')
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def read_yaml(upload: Upload, kind: str, wanted: str | None) -> None:
    source = Source(upload.path, read_text(upload.path))
    if source.problems:
        raise ContentError(source.problems)
    _read(upload, source.data, lambda path, _: source.position(path)[0], kind, wanted)


def read_json(upload: Upload, kind: str, wanted: str | None) -> None:
    text = read_text(upload.path)
    if text.count(",") > MAX_VALUES:
        raise upload.too_large(MAX_VALUES, "values")
    starts = iter(_object_lines(upload, text))
    lines: dict[int, int] = {}

    def to_object(pairs: list[tuple[str, Any]]) -> Values:
        values: Values = {}
        line = lines[id(values)] = next(starts)
        for key, value in pairs:
            if key in values:
                raise upload.refusal(line, f"this object has the key {quote(key)} twice. Remove one.")
            values[key] = value
        return values

    try:
        data = json.loads(
            text, object_pairs_hook=to_object, parse_int=str, parse_float=plain_digits, parse_constant=str
        )
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg}. Look for a missing or extra comma, quote or bracket."
        raise upload.refusal(error.lineno, message, error.colno) from None
    _read(upload, data, lambda _, item: lines.get(id(item), 1), kind, wanted)


def _object_lines(upload: Upload, text: str) -> list[int]:
    """The line where each object starts, in the order that they end. `json` tells neither that nor the depth."""
    lines, opened, line, counted_to = [], [], 1, 0
    for token in _JSON_TOKEN.finditer(text):
        if token[1] in ("[", "{"):
            line, counted_to = line + text.count("\n", counted_to, token.start()), token.start()
            opened.append(line)
            if len(opened) > MAX_DEPTH:
                at = position_at(text, token.start())
                raise upload.refusal(at[0], f"lists and objects nest more than {MAX_DEPTH} deep here.", at[1])
        elif token[1] and opened:
            start = opened.pop()
            if token[1] == "}":
                lines.append(start)
    return lines


def _read(upload: Upload, data: Any, line_of: LineOf, kind: str, wanted: str | None) -> None:
    path: KeyPath = ()
    defaults: Values = {}
    while isinstance(data, dict) and (key := _holder(upload, data, kind, None if path else wanted)) is not None:
        if key == "entries" and isinstance(data.get("defaults"), dict):
            defaults = data.pop("defaults")
        if others := [other for other in data if other != key]:
            upload.notes.append(f"Read the entries under {quote(key)}, and not: {listing(others)}.")
        path, data = (*path, key), data[key]
    items: list[tuple[KeyPath, Any, Values]]  # each with the keys that its place implies
    if isinstance(data, dict) and not _is_keyed(data):
        items = [(path, data, {})]
    elif isinstance(data, dict):
        items = [((*path, key), item, {"id" if _has_name(item) else "name": key}) for key, item in data.items()]
    else:
        listed = data if isinstance(data, list) else [data]
        items = [((*path, index), item, {}) for index, item in enumerate(listed) if item is not None]
    if len(items) > MAX_ROWS:
        raise upload.too_large(MAX_ROWS, "rows")
    for at, item, implied in items:
        line = line_of(at, item)
        if not isinstance(item, dict):
            raise upload.refusal(line, f"{quote(str(item))} is not an entry. Each needs keys, such as a name.")
        upload.records.append(Record(line, _as_text(implied | item | defaults | item)))


def _has_name(values: Values) -> bool:
    return any(slug(key) == "name" for key in values)


def _is_keyed(data: Values) -> bool:
    """Whether each key is the name or id of an entry."""
    return all(isinstance(item, dict) for item in data.values())


def _holder(upload: Upload, data: Values, kind: str, wanted: str | None) -> str | None:
    """The key under which the entries are, if they are not `data` itself."""
    for key, value in data.items():
        if slug(key) in ([slug(wanted)] if wanted else [kind, "entries"]) and isinstance(value, dict | list):
            return key
    if wanted:
        raise upload.refusal(1, f"no list is called {quote(wanted)}. {advice(wanted, data)}")
    lists = [key for key, value in data.items() if isinstance(value, list) and value and isinstance(value[0], dict)]
    if _has_name(data) or not lists:
        return None
    if len(lists) > 1:
        raise upload.refusal(1, f"the file has several lists. Pick one with --sheet: {listing(lists)}.")
    return lists[0]


def _as_text(value: Any) -> Any:
    """A copy whose scalars are as the pack's reader would give them."""
    if isinstance(value, dict):
        return {_as_text(key) or key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = (value or "").strip().replace("\r\n", "\n")
    return None if text in ABSENT else text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)
