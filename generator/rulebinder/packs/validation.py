"""Runs jsonschema, words its errors for game masters, and cuts the faulty parts out so that reading can go on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from jsonschema import ValidationError
from jsonschema.protocols import Validator

from rulebinder.model.names import advice, quote
from rulebinder.model.problem import MOST_PROBLEMS
from rulebinder.packs.yaml_advice import QUOTE_IT
from rulebinder.text.reading import KeyPath


@dataclass(frozen=True, slots=True)
class Fault:
    path: KeyPath  # of the part to cut out
    message: str
    at_key: bool = False
    missing: bool = False


def faults_in(data: Any, validator: Validator, noun: str) -> list[Fault]:
    """`noun` is what to call a key."""
    faults = (fault for error in validator.iter_errors(data) for fault in _explain(error, noun))
    return list(dict.fromkeys(islice(faults, MOST_PROBLEMS + 1)))


def _explain(error: ValidationError, noun: str) -> Iterator[Fault]:
    path: KeyPath = tuple(error.absolute_path)
    schema: Any = error.schema
    found: Any = error.instance
    takes = schema.get("description", "another kind of value").rstrip(".")
    if error.validator == "additionalProperties":
        for key in found:
            if key not in schema["properties"]:
                fix = advice(key, schema["properties"])
                if found[key] is None and not fix.startswith("Did"):
                    fix = f"If it is the rest of a text with a comma, put that text in quotes. {fix}"
                yield Fault((*path, key), f"unknown {noun} {quote(key)}. {fix}", at_key=True)
    elif error.validator == "required":
        for key in schema["required"]:
            if key not in found:
                yield Fault((*path, key), f"{quote(key)} is required. Add it.", missing=True)
    elif error.validator == "enum":
        yield Fault(path, f"{quote(str(found))} is not allowed here. {advice(str(found), map(str, schema['enum']))}")
    elif error.validator in ("minimum", "maximum"):
        yield Fault(path, f"{found} is out of range. The {error.validator} is {error.validator_value}.")
    elif found is None:
        yield Fault(path, f"a value is required. It takes {_lower_first(takes)}.")
    else:
        what = "a list" if isinstance(found, list) else "'key: value'" if isinstance(found, dict) else quote(str(found))
        fix = f" {QUOTE_IT}" if isinstance(found, dict | list) and takes.startswith(("text", "a few words")) else ""
        if isinstance(found, list) and found and isinstance(found[0], list):
            what, fix = "[[ ]] outside quotes, which YAML reads as a list,", f" {QUOTE_IT}"
        yield Fault(path, f"{what} does not fit. This takes {_lower_first(takes)}.{fix}")


def _lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]


def without(data: Any, faults: list[Fault], validator: Validator) -> Any:
    """`data` less the faulty parts. A part that then lacks what it requires goes whole, unless it is the root."""
    before = None
    while data != before:
        before = data
        data = _cut(data, [fault.path[:-1] if fault.missing and fault.path[1:] else fault.path for fault in faults])
        faults = faults_in(data, validator, "")
    return data


def _cut(data: Any, paths: list[KeyPath]) -> Any:
    """A list keeps None in a cut item's place, so that the others' positions still hold."""
    if not paths or () in paths:
        return None if paths else data
    inside = defaultdict(list)
    for path in paths:
        inside[path[0]].append(path[1:])
    if isinstance(data, list):
        return [_cut(item, inside[index]) for index, item in enumerate(data)]
    return {key: _cut(item, inside[key]) for key, item in data.items() if () not in inside[key]}
