"""Lays records over a kind's entries, and says what each of its files must then hold."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulebinder.exchange.records import Record, Values, as_list
from rulebinder.exchange.spelling import respelt
from rulebinder.model.game import Field
from rulebinder.model.names import fold, slug
from rulebinder.packs.drafts import Draft, drafts_in
from rulebinder.packs.pack import Pack
from rulebinder.packs.source import Source

FieldPath = tuple[str, ...]


@dataclass(eq=False)
class EntryFile:
    path: Path
    data: Any  # as it is now
    entries: list[Any]  # as they will be
    defaults: Values = field(default_factory=dict)
    is_changed: bool = False

    @classmethod
    def of(cls, source: Source) -> "EntryFile":
        data = source.data
        file = cls(source.path, data, [])
        entries = data.get("entries") if file.is_wrapped else data
        file.entries = list(entries) if isinstance(entries, list) else as_list(entries)
        if file.is_wrapped and isinstance(data.get("defaults"), dict):
            file.defaults = data["defaults"]
        return file

    @property
    def is_wrapped(self) -> bool:
        return isinstance(self.data, dict) and bool(self.data.keys() & {"entries", "defaults"})

    def new_data(self) -> Any:
        old = self.data.get("entries") if self.is_wrapped else self.data
        entries = self.entries[0] if isinstance(old, dict) and len(self.entries) == 1 else self.entries
        return self.data | {"entries": entries} if self.is_wrapped else entries


class Merge:
    """Call `apply` once."""

    def __init__(self, pack: Pack, kind: str, fields: dict[str, Field]) -> None:
        self.fields = fields
        paths = [path for path in pack.files.entry_files if pack.files.kind_of(path) == kind]
        self.files = {path: EntryFile.of(pack.sources[path]) for path in paths}
        in_folder = [path.parent for path in paths if path.parent != pack.files.folder]
        self.spare_path = in_folder[0] / "imported.yaml" if in_folder else pack.files.folder / f"{kind}.yaml"
        self.inherited = {draft.id: draft.raw for draft in pack.parent.drafts(kind)} if pack.parent else {}
        self.drafts: dict[str, Draft] = {draft.id: draft for draft in pack.drafts(kind)}
        for path in paths if pack.parent else ():  # with those that hide an entry
            hiding = [draft for draft in drafts_in(pack.sources[path], []) if "hidden" in draft.raw]
            self.drafts = {draft.id: draft for draft in hiding} | self.drafts
        self.existing = {id: self.inherited.get(id, {}) | draft.raw for id, draft in self.drafts.items()}
        self.added: list[str] = []
        self.updated: dict[str, Values] = {}  # the keys that change, with their new values
        self.kept: list[str] = []  # values that an empty cell left alone
        self._given: dict[FieldPath, set[str]] = defaultdict(set)

    def apply(self, records: dict[str, Record], columns: set[str]) -> None:
        for record in records.values():
            self._note_given(record.values, ())
        columns = (columns | self._given[()]) - {"id", "name"}
        for id, record in records.items():
            if id not in self.existing:
                self._add(id, record.values, columns)
                continue
            old = self.existing[id]
            self.kept += [f"{id}.{key}" for key in old if key in columns and old[key] and key not in record.values]
            if changes := self._changes(old, record.values, self.fields, ()):
                self.updated[id] = changes
                self._update(id, changes)

    def _note_given(self, value: Any, path: FieldPath) -> None:
        for item in as_list(value):
            if isinstance(item, dict):
                self._given[path].update(item)
                for key, inner in item.items():
                    if isinstance(inner, dict | list):
                        self._note_given(inner, (*path, key))

    def _changes(self, old: Values, new: Values, fields: dict[str, Field], path: FieldPath) -> Values:
        changes = {}
        for key, value in new.items():
            field = fields[key]
            cancels_inheritance = value is None and field.inherit and key not in old
            if cancels_inheritance or (value := self._merged(old.get(key), value, field, (*path, key))) != old.get(key):
                changes[key] = value
        return changes

    def _merged(self, old: Any, new: Any, field: Field, path: FieldPath) -> Any:
        """`old` wherever it means the same as `new`, and with the keys that the upload says nothing about."""
        if old == new or _meaning(respelt(old, field), field) == _meaning(new, field):
            return old
        if field.type == "group" and isinstance(old, dict) and isinstance(new, dict):
            return _without_none(old | self._changes(old, new, field.fields, path)) or None
        if not isinstance(new, list):
            return _without_none(new)
        olds = as_list(old)
        return [self._item(olds, item, field, path) for item in new]

    def _item(self, olds: list[Any], new: Any, field: Field, path: FieldPath) -> Any:
        """An item of a list. A group continues the old one that starts with the same value, such as its name."""
        if isinstance(new, dict) and new and field.type != "link":
            first = next(iter(new))
            for index, old in enumerate(olds):
                if isinstance(old, dict) and old.get(first) == new[first]:
                    del olds[index]
                    unsaid = {key: old[key] for key in old if key not in self._given[path]}
                    if field.type == "table":
                        return new | {key: unsaid[key] for key in unsaid.keys() & {"again"}}
                    kept = {key: old[key] for key in old if key in new or key in unsaid}
                    return _without_none(kept | self._changes(old, new, field.fields, path))
        return _without_none(new)

    def _update(self, id: str, changes: Values) -> None:
        draft = self.drafts[id]
        file = self.files.get(draft.place.source.path)
        if file is None:  # the entry is the parent game's, so the change is a house rule
            self._add(id, {"name": self.existing[id]["name"]} | changes, set())
            return
        index = int(draft.place.path[-1])
        entry = dict(file.entries[index])
        if "name" in changes and "id" not in entry and slug(str(changes["name"])) != id:
            entry["id"] = id
        for key, value in changes.items():
            if value is None and not self._would_fill(id, key, file):
                entry.pop(key, None)
            else:
                entry[key] = value
        file.entries[index], file.is_changed = entry, True

    def _would_fill(self, id: str, key: str, file: EntryFile) -> bool:
        """Whether the entry gets a value from elsewhere unless it has a dash."""
        return bool(key in file.defaults or key in self.inherited.get(id, ()) or self.fields[key].inherit)

    def _add(self, id: str, values: Values, columns: set[str]) -> None:
        file = self._file_for(values, columns)
        entry = {"name": values["name"]} | ({} if slug(values["name"]) == id else {"id": id})
        for key, value in (values | {key: None for key in file.defaults if key in columns - values.keys()}).items():
            if not self._is_default(key, value, file) and (value is not None or self._would_fill(id, key, file)):
                entry[key] = _without_none(value)
        file.entries.append(entry)
        file.is_changed = True
        if id not in self.existing:
            self.added.append(id)

    def _is_default(self, key: str, value: Any, file: EntryFile) -> bool:
        return key in file.defaults and respelt(file.defaults[key], self.fields[key]) == value

    def _file_for(self, values: Values, columns: set[str]) -> EntryFile:
        """The file whose defaults fit best. Those of another file would give the entry values that are not its own."""

        def fit(file: EntryFile) -> int:
            stated = [key for key in file.defaults if key in columns]
            return len(stated) if all(self._is_default(key, values.get(key), file) for key in stated) else 0

        best = max(self.files.values(), key=fit, default=None)
        if best and (fit(best) or (len(self.files) == 1 and best.path.parent == self.spare_path.parent)):
            return best
        return self.files.setdefault(self.spare_path, EntryFile(self.spare_path, None, []))


def _without_none(value: Any) -> Any:
    if isinstance(value, dict) and "rows" not in value:
        return {key: _without_none(item) for key, item in value.items() if item is not None}
    return [_without_none(item) if isinstance(item, dict) else item for item in value] if type(value) is list else value


def _meaning(value: Any, field: Field) -> Any:
    if field.type == "link":
        return [fold(item) if isinstance(item, str) else _without_none(item) for item in as_list(value)]
    return _without_none(value) or (value if value == [] else None)
