"""Writes proposed kinds, fields and variables into game.yaml."""

from typing import Any

from rulebinder.exchange import yaml_writer
from rulebinder.exchange.guessing import Spec
from rulebinder.exchange.yaml_patch import patched
from rulebinder.model.names import key_of, slug

_NEW_GAME = "# Proposed by 'rulebinder import'. Change names, types, labels and order as you like.\n"


def new_game_text(name: str, variables: list[str], kind: str, settings: Spec) -> str:
    head: Spec = {"format": "1", "name": name}
    if variables:
        head["variables"] = {variable: {"label": variable, "default": "1"} for variable in variables}
    kinds = f"\nkinds:\n  {yaml_writer.pairs({kind: _shortened(settings)}, 2)}\n" if settings else ""
    return f"{_NEW_GAME}{yaml_writer.pairs(head, 0)}\n{kinds}"


def with_kind(text: str, data: Spec, kind: str, settings: Spec) -> str:
    """game.yaml, whose `data` is given, with more settings for a kind."""
    kinds = next((value for key, value in data.items() if key_of(key) == "kinds"), None) or {}
    typed = next((key for key in kinds if slug(key) == kind), kind)
    return patched(text, data, _extended(data, {"kinds": {typed: _shortened(settings)}}))


def _extended(old: Any, more: Spec) -> Spec:
    result = dict(old or {})
    typed = {key_of(key): key for key in result}
    for key, value in more.items():
        key = typed.get(key_of(key), key)
        result[key] = _extended(result[key], value) if isinstance(result.get(key), dict) else value
    return result


def _shortened(spec: Spec) -> Any:
    """`hp: integer` in place of `hp: {type: integer}`."""
    if "fields" in spec:
        return spec | {"fields": {key: _shortened(inner) for key, inner in spec["fields"].items()}}
    return spec["type"] if list(spec) == ["type"] else spec
