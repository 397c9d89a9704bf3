"""Schemas for yaml-language-server, so that editors complete and validate as an author types."""

import contextlib
import glob
import json
import os
from pathlib import Path

from rulebinder.fields.base import SCALAR, any_case
from rulebinder.fields.numbers import NumberType
from rulebinder.fields.words import TRUTH
from rulebinder.model.game import Game, Kind
from rulebinder.packs.entry_schema import entry_schema
from rulebinder.resources import Schema, schema_file

FOLDER = ".rulebinder/schemas"

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}  # the one that every version of the server knows


def game_file_schema() -> Schema:
    return _lenient(schema_file("game.json"), "#", typed=True) | _DRAFT


def kind_file_schema(kind: Kind, game: Game) -> Schema:
    """A file of entries: a list, one entry, or `defaults` and `entries`."""
    entry = entry_schema(kind)
    partial = {"$ref": "#/definitions/partial"}
    whole = partial if game.parent else {"allOf": [partial, *map(_requirement, entry["required"])]}

    def one_or_list(of: Schema) -> Schema:
        return {"if": {"type": "array"}, "then": {"items": of}, "else": of}

    with_defaults = {
        "properties": {"defaults": partial, "entries": one_or_list(partial)},
        "additionalProperties": False,
    }
    return _DRAFT | {
        "definitions": {
            "partial": _lenient(entry | {"required": [], "type": ["object", "null"]}, "#/definitions/partial")
        },
        "if": {"type": "object", "anyOf": [_requirement("defaults"), _requirement("entries")]},
        "then": _lenient(with_defaults, "#/then"),
        "else": one_or_list(whole),
    }


def _key_pattern(key: str) -> str:
    return "^" + "[ _-]+".join(map(any_case, key.split("_"))) + "$"


def _requirement(key: str) -> Schema:
    """`required`, for a key in any spelling."""
    return {"anyOf": [{"required": [key]}, {"not": {"propertyNames": {"not": {"pattern": _key_pattern(key)}}}}]}


def _lenient(schema: Schema, pointer: str, typed: bool = False) -> Schema:
    """Accepts the spellings that Rulebinder does. `typed` schemas describe values as they are after conversion."""
    result = _as_typed(schema) if typed and "type" in schema else dict(schema)
    for keyword in "items", "additionalProperties":
        if isinstance(schema.get(keyword), dict):
            result[keyword] = _lenient(schema[keyword], f"{pointer}/{keyword}", typed)
    for keyword in "properties", "$defs":
        if keyword in schema:
            result[keyword] = {
                key: _lenient(inner, f"{pointer}/{keyword}/{key}", typed) for key, inner in schema[keyword].items()
            }
    if "properties" in schema:
        result["patternProperties"] = {
            _key_pattern(key): {"$ref": f"{pointer}/properties/{key}"} for key in schema["properties"]
        }
    if required := result.pop("required", None):
        result["allOf"] = [_requirement(key) for key in required]
    return result


def _as_typed(schema: Schema) -> Schema:
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    result = {key: value for key, value in schema.items() if key != "enum"}
    if short := schema.get("x-shorthand"):
        inner = _as_typed(schema["properties"][short])
        return (
            result
            | {key: inner[key] for key in ("pattern", "examples") if key in inner}
            | {"type": ["object", *inner["type"]]}
        )
    words = [any_case(str(word)) for word in schema.get("enum", TRUTH if types == ["boolean"] else ())]
    if "enum" in schema:
        result["examples"] = schema["enum"]
    elif {"integer", "number"} & set(types) and ("string" not in types or "pattern" in schema):
        words = [NumberType.pattern, *filter(None, [schema.get("pattern")])]
    if words:
        result["pattern"] = f"^(?:{'|'.join(words)})$"
    return result | {"type": list(dict.fromkeys([*types, *([] if types == ["object"] else SCALAR), "null"]))}


def write_editor_files(root: Path, games: list[Game]) -> None:
    """Writes the schemas beside mkdocs.yml, and tells VS Code which files they are for."""
    root = root.resolve()
    schemas: dict[str, tuple[Schema, list[str]]] = {}
    game_files = []
    for game in games:
        folder = glob.escape(Path(os.path.relpath(game.folder.resolve(), root)).as_posix())
        game_files += [f"{folder}/game.yaml", f"{folder}/game.yml"]
        for id, kind in game.kinds.items():
            patterns = [f"{folder}/{id}{inside}.{suffix}" for inside in ("", "/**/*") for suffix in ("yaml", "yml")]
            schemas[f"{FOLDER}/{game.id}/{id}.json"] = kind_file_schema(kind, game), patterns
    schemas[f"{FOLDER}/game.json"] = game_file_schema(), game_files
    with contextlib.suppress(OSError):  # a read-only checkout can still be checked and built
        for path, (schema, _) in schemas.items():
            _update(root / path, json.dumps(schema, ensure_ascii=False))
        _associate(root / ".vscode/settings.json", {f"./{path}": patterns for path, (_, patterns) in schemas.items()})


def _associate(settings_file: Path, ours: dict[str, list[str]]) -> None:
    try:
        settings = json.loads(settings_file.read_bytes()) if settings_file.exists() else {}
        before = settings.get("yaml.schemas", {})
        after = {path: patterns for path, patterns in before.items() if FOLDER not in path} | ours
    except (ValueError, AttributeError):  # it has comments, which rewriting would lose
        return
    if after != before:
        _update(settings_file, json.dumps(settings | {"yaml.schemas": after}, indent=2, ensure_ascii=False) + "\n")


def _update(path: Path, text: str) -> None:
    if path.resolve() == path and (not path.exists() or path.read_bytes() != text.encode()):  # never through a symlink
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
