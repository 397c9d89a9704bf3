"""Entries as their files hold them, before their fields are read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulebinder.fields.words import TRUTH
from rulebinder.model.names import advice, id_of, quote, slug
from rulebinder.model.problem import Problem
from rulebinder.packs.source import Place, Source, dotted
from rulebinder.packs.yaml_reader import MAX_ALIASED, extent
from rulebinder.text.reading import KeyPath

MAX_NAME = 200
MAX_ID_BYTES = 200  # an id is a folder's name

_ID = re.compile(r"[^/\\.:?#%<>\"*|&]+")
_UNREAD_NAME = re.compile(r"^[ -]{0,9}\{?name: *\"?([^\n\",}]{1,200})(?:.{0,9}\n +id: *([\w-]{1,200}))?", re.MULTILINE)


@dataclass(slots=True)
class Draft:
    """An entry's keys and where each was written. It is the `Origin` of the entry's problems."""

    raw: dict[str, Any]
    place: Place
    problems: list[Problem]
    borrowed: dict[str, Place] = field(default_factory=dict)  # keys from a file's defaults, or from a parent game
    id: str = ""
    house_rule: bool = False
    unreadable: bool = False  # only its name is known, so that links to it are not reported as well
    nested_under: str = ""  # a key that is in paths but not in the file

    def _locate(self, path: KeyPath) -> tuple[Place, KeyPath]:
        if path[:1] == (self.nested_under,):
            path = path[1:]
        return self.borrowed.get(str(path[0]), self.place) if path else self.place, path

    def report(self, path: KeyPath, message: str, snippet: str = "", at_key: bool = False) -> None:
        place, path = self._locate(path)
        name = self.raw.get("name") if place.path != ("defaults",) else None
        entry = name[:MAX_NAME] if isinstance(name, str) else ""
        self.problems.append(place.problem(path, message, entry, dotted(path), at_key, snippet))

    def file(self, path: KeyPath) -> Path:
        return self._locate(path)[0].source.path

    def over(self, base: dict[str, Any], places: dict[str, Place]) -> None:
        """Takes the keys that it lacks from `base`."""
        self.borrowed = {key: place for key, place in places.items() if key not in self.raw} | self.borrowed
        self.raw = base | self.raw


def drafts_in(source: Source, problems: list[Problem]) -> Iterator[Draft]:
    data, root = source.data, Place(source)
    defaults: Any = {}
    at: KeyPath = ()
    if isinstance(data, dict) and data.keys() & {"entries", "defaults"}:
        for key in data.keys() - {"entries", "defaults"}:
            problems.append(
                root.problem((key,), f"unknown key {quote(key)}. {advice(key, ['defaults', 'entries'])}", at_key=True)
            )
        defaults, data, at = data.get("defaults") or {}, data.get("entries"), ("entries",)
        if not isinstance(defaults, dict):
            problems.append(root.problem(("defaults",), "'defaults' takes fields, as key: value."))
            defaults = {}
    if defaults and isinstance(data, list) and extent(defaults)[0] * len(data) > MAX_ALIASED:
        problems.append(root.problem(("defaults",), f"the defaults expand to more than {MAX_ALIASED:,} characters."))
        return
    from_defaults = dict.fromkeys(defaults, Place(source, ("defaults",)))
    for index, raw in enumerate(data if isinstance(data, list) else [data]):
        place = Place(source, (*at, index))
        if isinstance(raw, dict):
            draft = Draft(raw, place, problems)
            if defaults:
                draft.over(defaults, from_defaults)
            draft.id = _id(draft)
            yield draft
        elif raw is not None:
            problems.append(place.problem((), "an entry needs keys. Start it with '- name: ...'."))
    for name, id in _UNREAD_NAME.findall(source.unread):
        yield Draft({"name": name.strip()}, root, problems, id=slug(id or name), unreadable=True)


def _id(draft: Draft) -> str:
    """The entry's id, or "" if it has none that can be used."""
    name, typed = draft.raw.get("name"), draft.raw.get("id")
    if isinstance(name, str) and len(name) > MAX_NAME:
        draft.report(("name",), f"a name may have {MAX_NAME} characters. Shorten it.")
    elif isinstance(typed, str):
        return checked_id(typed, draft, ("id",))
    elif isinstance(name, str):
        id = slug(name)
        if id and len(id.encode()) <= MAX_ID_BYTES:
            return id
        draft.report(("name",), "no address can be made of this name. Give the entry an 'id' of letters and digits.")
    return ""


def checked_id(typed: str, draft: Draft, path: KeyPath) -> str:
    id = id_of(typed)
    if _ID.fullmatch(typed) and id.strip("_") and len(id.encode()) <= MAX_ID_BYTES:
        return id
    draft.report(path, f"{quote(typed)} cannot be an address. Use letters, digits and hyphens, {MAX_ID_BYTES} at most.")
    return ""


def overlay(inherited: list[Draft], own: list[Draft], problems: list[Problem]) -> list[Draft]:
    """The entries of a parent game, changed, hidden or added to by house rules."""
    result = {draft.id: Draft(draft.raw, draft.place, problems, draft.borrowed, draft.id) for draft in inherited}
    untouched = dict(result)
    added = []
    for draft in own:
        draft.house_rule = True
        base = untouched.pop(draft.id, None)
        if base is None and "id" not in draft.raw:  # the parent may have given that name an id of its own
            named = [other for other in untouched.values() if "id" in other.raw and slug(other.raw["name"]) == draft.id]
            if len(named) > 1:
                draft.report(
                    ("name",), f"several entries have this name. Add one 'id': {', '.join(d.id for d in named)}."
                )
                continue
            base = untouched.pop(named[0].id) if named else None
        if base is None:
            added.append(draft)
        elif is_hidden(draft):
            del result[base.id]
        else:
            draft.over(base.raw, {key: base.borrowed.get(key, base.place) for key in base.raw})
            draft.id = base.id
            result[base.id] = draft
    return [*result.values(), *added]


def is_hidden(draft: Draft) -> bool:
    typed = str(draft.raw.get("hidden") or "no")
    if typed.lower() not in TRUTH:
        draft.report(("hidden",), f"{quote(typed)} is neither yes nor no. Write one of those.")
    return TRUTH.get(typed.lower(), False)
