"""The group type: fields inside a field."""

import re
from collections.abc import Callable
from typing import Any

from rulebinder.fields import values
from rulebinder.fields.base import FieldType
from rulebinder.model.game import Field
from rulebinder.resources import Schema
from rulebinder.text.markdown import escape
from rulebinder.text.reading import KeyPath, Reading

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Group = dict[str, Any]


class GroupType(FieldType):
    takes = "its own fields, as key: value"
    options = frozenset(["fields", "show"])
    facet = "text"

    def read(self, raw: Group, field: Field, reading: Reading, path: KeyPath) -> Group | None:
        return values.read_fields(field.fields, raw, reading, path) or None

    def schema(self, field: Field) -> Schema:
        return values.fields_schema(field.fields)

    def is_block(self, field: Field) -> bool:
        return not field.show

    def plain(self, value: Group, field: Field) -> str:
        return _line(value, field, values.value_plain, str)

    def html(self, value: Group, field: Field) -> str:
        return _line(value, field, values.cell_html, escape)

    def block_html(self, groups: list[Group], field: Field) -> str:
        if not field.many:
            return values.stats_html(list(field.fields.values()), groups[0])
        title, *details = field.fields.values()
        if title.type not in ("string", "link", "choice"):
            items = [f"<li>{values.details_html([title, *details], group)}</li>" for group in groups]
        else:
            items = [_titled(group, title, details) for group in groups]
        return f'<ul class="rb-items">{"".join(items)}</ul>'

    def data(self, value: Group, field: Field) -> Group:
        return values.fields_data(field.fields, value)


def _titled(group: Group, title: Field, details: list[Field]) -> str:
    if title.key not in group:
        return f"<li>{values.details_html(details, group)}</li>"
    name = group[title.key]
    return (
        f'<li data-name="{escape(values.value_plain(title, name))}">'
        f'<b class="rb-item-name">{values.cell_html(title, name)}</b> {values.details_html(details, group)}</li>'
    )


def _line(group: Group, field: Field, show: Callable[[Field, Any], str], words: Callable[[str], str]) -> str:
    shown = {key: show(field.fields[key], value) for key, value in group.items()}
    parts = PLACEHOLDER.split(field.show)
    phrases = []
    if field.show and shown.keys() >= set(parts[1::2]):  # otherwise the line would have a hole in it
        phrases.append("".join(shown[part] if index % 2 else words(part) for index, part in enumerate(parts)))
        shown = {key: value for key, value in shown.items() if key not in parts[1::2]}
    for key, value in shown.items():
        inner = field.fields[key]
        phrases.append(value if key == "name" or inner.type == "text" else f"{words(inner.label)} {value}")
    return ", ".join(phrases)
