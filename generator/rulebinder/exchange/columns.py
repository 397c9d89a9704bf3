"""Gives each column of an upload its field's key, and proposes fields for the columns that have none."""

import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from rulebinder.exchange.cells import from_cell, is_yaml
from rulebinder.exchange.decimals import read_numbers
from rulebinder.exchange.guessing import NUMERIC, Guesser, Spec, few_non_numbers, line_for
from rulebinder.exchange.headings import declared_key, key_for, label_for, split_unit
from rulebinder.exchange.keys import BUILT_IN, OWN
from rulebinder.exchange.records import MAX_COLUMNS, Upload, Values, as_list
from rulebinder.fields.base import BadValueError
from rulebinder.model.entry import HOLES
from rulebinder.model.game import Field
from rulebinder.model.names import fold, key_of, label_of, listing, nearest, quote
from rulebinder.resources import schema_file

_REFERENCE_KEYS = {"name", "id", "index", "key", "slug", "url", "href"}
_SITE_PATH = re.compile(r"(?:/[\w.%-]+){2,}/?")


def headings_in(rows: list[Values]) -> list[str]:
    """Each key once. One that only later rows have stands after the key that it follows there."""
    order: list[str] = []
    for keys in dict.fromkeys(map(tuple, rows)):
        for index, key in enumerate(keys):
            if key not in order:
                order.insert(order.index(keys[index - 1]) + 1 if index else len(order), key)
        if len(order) > MAX_COLUMNS:
            break
    return order


def is_skipped(path: str, patterns: list[str]) -> list[str]:
    return [pattern for pattern in patterns if fnmatchcase(key_of(path), key_of(pattern))]


@dataclass
class Columns:
    upload: Upload
    guesser: Guesser
    skip: list[str]
    used_skips: set[str] = field(default_factory=set)
    left_out: dict[str, list[str]] = field(default_factory=dict)  # columns, by the reason

    def align(self, rows: list[Values], fields: dict[str, Field], path: str = "") -> dict[str, Spec]:
        """Renames the keys of `rows` in place. Returns what game.yaml must add to `fields`."""
        headings = self._keys(rows, fields, path)
        for row in rows:
            renamed = {key: row[heading] for key, heading in headings.items() if heading in row}
            row.clear()
            row.update(renamed)
        if not path and self.upload.columns:
            self.upload.columns = {key: self.upload.columns[heading] for key, heading in headings.items()}
        proposals = {}
        for key, heading in headings.items():
            holders = [row for row in rows if row.get(key) is not None]
            declared = fields.get(key)
            if self.upload.columns:
                self._read_cells(holders, key, declared, path)
            for row in holders if declared is None or declared.type != "table" else ():
                row[key] = _flattened(row[key]) if isinstance(row[key], list) else row[key]
            if declared is None or declared.type not in ("group", "table"):
                self._keep_names(holders, key)
            if declared is None:
                if spec := self._propose(holders, key, heading, path):
                    proposals[key] = spec
                else:
                    for row in rows:
                        row.pop(key, None)
            elif declared.type == "group":
                groups = _groups(holders, key, "value" in declared.fields)
                if inner := self.align(groups, declared.fields, f"{path}{key}."):
                    proposals[key] = {"fields": inner}
        return dict(sorted(proposals.items(), key=lambda item: _place(item[1], "name" in proposals)))

    def _keys(self, rows: list[Values], fields: dict[str, Field], path: str) -> dict[str, str]:
        headings = headings_in(rows) if path or not self.upload.columns else list(self.upload.columns)
        if len(headings) > MAX_COLUMNS:
            raise self.upload.too_large(MAX_COLUMNS, "columns")
        if all(map(str.isdecimal, headings)):
            headings.sort(key=lambda digits: (len(digits), digits))
        meant = {declared_key(heading, fields) for heading in headings}
        keys: dict[str, str] = {}
        for heading in sorted(headings, key=lambda heading: key_of(heading) not in fields):
            if patterns := is_skipped(path + heading, self.skip):
                self.used_skips.update(patterns)
                self._leave_out(path + heading, "as asked")
                continue
            key = declared_key(heading, fields) or key_for(heading)
            if (key in keys or (key in fields and key not in meant)) and split_unit(heading)[1]:
                key = key_for(" ".join(split_unit(heading)))
            if key in keys:
                message = f"{quote(keys[key])} and {quote(heading)} would both be the field {quote(key)}. Rename one."
                raise self.upload.refusal(self.upload.header_line, message)
            if key not in fields:
                self._refuse_slip(heading, key, [other for other in fields if other not in meant], path)
            keys[key] = heading
        return dict(sorted(keys.items(), key=lambda item: headings.index(item[1])))

    def _refuse_slip(self, heading: str, key: str, unused: list[str], path: str) -> None:
        own = [other for other in unused if path or other not in BUILT_IN]
        for other in nearest(key, own):
            if len(key) > 3 and key[0] == other[0] and len({*key} ^ {*other}) + abs(len(key) - len(other)) <= 2:
                fix = f"Correct it, leave it out with --skip, or declare {quote(key)} in game.yaml."
                message = f"no field is called {quote(path + heading)}. Did you mean {quote(other)}? {fix}"
                raise self.upload.refusal(self.upload.header_line, message, self.upload.columns.get(heading, 1))

    def _read_cells(self, holders: list[Values], key: str, declared: Field | None, path: str) -> None:
        if not path:
            read_numbers(self.upload, key, declared)
        if not declared and not all(is_yaml(cell, None) or fold(cell) in HOLES for cell in _texts(holders, key)):
            return
        is_link = declared and declared.type == "link"
        names = {name for names in self.guesser.names.values() for name in names} if is_link else set()
        for row in holders:
            if isinstance(row[key], str) and (not path or isinstance(row, CellGroup)):
                try:
                    row[key] = from_cell(row[key], declared, names)
                except BadValueError as error:
                    top = path.partition(".")[0] or key
                    holding = (r for r in self.upload.records if row is r.values or row is r.values.get(top))
                    line = next((record.line for record in holding), 1)
                    raise self.upload.refusal(line, f"field '{path}{key}': {error}", self.upload.columns[top]) from None

    def _keep_names(self, holders: list[Values], key: str) -> None:
        """Data from a database refers to a thing by its name together with its id and address there."""
        objects = [item for row in holders for item in as_list(row[key]) if isinstance(item, dict)]
        if objects and all(isinstance(item.get("name"), str) and item.keys() <= _REFERENCE_KEYS for item in objects):
            for row in holders:
                names = [item["name"] if isinstance(item, dict) else item for item in as_list(row[key])]
                row[key] = names if isinstance(row[key], list) else names[0]
            if any(len(item) > 1 for item in objects):
                self._leave_out(key, "the ids and addresses beside the names in")

    def _propose(self, holders: list[Values], key: str, heading: str, path: str) -> Spec | None:
        values = [row[key] for row in holders]
        items = [item for value in values for item in as_list(value)]
        spec: Spec
        if not items or (
            key != "value" and all(isinstance(item, str) and _SITE_PATH.fullmatch(item) for item in items)
        ):
            reason = "as paths on another site (declare the field to keep it)" if items else "as empty"
            self._leave_out(path + heading, reason)
            return None
        if all(isinstance(item, str) for item in items):
            spec = self.guesser.field(key, values, from_cells=bool(self.upload.columns))
            if spec["type"] == "string" and (odd := few_non_numbers(items)):
                self.upload.notes.append(f"{quote(path + key)} will not sort as numbers, because of: {listing(odd)}.")
            if spec.get("many") and self.upload.columns:
                self._read_cells(holders, key, Field(key, spec["type"], "", many=True), path)
        elif all(_is_table(value) for value in values):
            spec = {"type": "table"}
        else:
            groups = _groups(holders, key, wrap=True)
            if not (fields := self.align(groups, {}, f"{path}{key}.")):
                return None
            spec = {"type": "group"} | ({"many": "true"} if any(isinstance(value, list) for value in values) else {})
            spec |= ({"show": line} if (line := line_for(fields, groups)) else {}) | {"fields": fields}
        words, unit = split_unit(heading)
        if not path and key.removeprefix(OWN) in BUILT_IN:
            heading = key.removeprefix(OWN)
        if unit and spec["type"] in NUMERIC and fold(spec.setdefault("unit", unit)) == fold(unit):
            heading = words
        label = label_for(heading, path.rstrip(".").rpartition(".")[2])
        return {"type": spec["type"]} | ({"label": label} if label != label_of(key) else {}) | spec

    def _leave_out(self, column: str, reason: str) -> None:
        self.left_out.setdefault(reason, []).append(column)

    def report(self) -> None:
        if unused := [pattern for pattern in self.skip if pattern not in self.used_skips]:
            raise self.upload.refusal(1, f"--skip names no column of the file: {listing(unused)}.")
        for reason, columns in self.left_out.items():
            self.upload.notes.append(f"Left out {reason}: {', '.join(dict.fromkeys(columns))}.")


class CellGroup(dict[str, Any]):
    """A group whose values come from columns such as `limit.times`, and are still the text of cells."""


def _texts(holders: list[Values], key: str) -> list[str]:
    return [row[key] for row in holders if isinstance(row[key], str)]


def _groups(holders: list[Values], key: str, wrap: bool) -> list[Values]:
    """The groups under `key`. With `wrap`, a bare value among them becomes a group's `value`."""

    def wrapped(item: Any) -> Any:
        return {"value": item} if isinstance(item, str) and fold(item) not in HOLES else item

    for row in holders if wrap else ():
        row[key] = list(map(wrapped, row[key])) if isinstance(row[key], list) else wrapped(row[key])
    return [item for row in holders for item in as_list(row[key]) if isinstance(item, dict)]


def _flattened(items: list[Any]) -> list[Any]:
    """A field holds no list of lists: an inner list of texts becomes one text."""
    flat: list[Any] = []
    for item in as_list(items):
        inner = _flattened(item) if isinstance(item, list) else [item]
        flat += [", ".join(inner)] if inner and all(isinstance(one, str) for one in inner) else inner
    return flat


def _is_table(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and isinstance(value.get("rows"), list)
        and value.keys() <= schema_file("table.json")["properties"].keys()
    )


def _place(spec: Spec, in_named_group: bool) -> int:
    """Short fields come first in a stat block, then text, then lists of named paragraphs."""
    if in_named_group and "fields" in spec and "show" not in spec:
        return 2
    inner = [field.get("type") for field in spec.get("fields", {}).values()]
    return 2 if "many" in spec and "text" in inner and "show" not in spec else int(spec.get("type") == "text")
