"""The link type: another entry, perhaps with an argument and a level."""

from typing import Any

from rulebinder.fields import values
from rulebinder.fields.base import SCALAR, BadValueError, FieldType
from rulebinder.fields.numbers import parse_integer
from rulebinder.model.entry import Link, Word
from rulebinder.model.game import Field
from rulebinder.model.names import quote
from rulebinder.resources import Schema
from rulebinder.text.markdown import escape
from rulebinder.text.markup import link_html, scope_attributes
from rulebinder.text.reading import KeyPath, Reading
from rulebinder.text.targets import HiddenTargetError, LinkError


class LinkType(FieldType):
    takes = "an entry's name, or {link: Name, argument: Word, level: 2}"
    options = frozenset(["to", "backlink", "expand"])

    def read(self, raw: Any, field: Field, reading: Reading, path: KeyPath) -> Link | Word:
        parts = raw if isinstance(raw, dict) else {"link": raw}
        typed = parts["link"].removeprefix("[[").removesuffix("]]").strip()
        try:
            link = Link(reading.vocabulary.targets.entry(typed, field.to), parts.get("argument") or "")
        except HiddenTargetError as hidden:
            return Word(hidden)
        except LinkError as error:
            raise BadValueError(f"broken link: {error}") from None
        reading.refer(link.entry, field)
        if level := parts.get("level"):
            link.level = parse_integer(level)
            if link.level is None:
                reading.origin.report((*path, "level"), f"{quote(level)} does not fit. A level is a whole number.")
        return link

    def schema(self, field: Field) -> Schema:
        optional = {"type": [*SCALAR, "null"]}
        return {
            "type": [*SCALAR, "object"],
            "properties": {"link": {"type": SCALAR}, "argument": optional, "level": optional},
            "required": ["link"],
            "additionalProperties": False,
        }

    def is_block(self, field: Field) -> bool:
        return bool(field.expand)

    def plain(self, value: Link, field: Field) -> str:
        return value.entry.name + _qualifiers(value)

    def html(self, value: Link, field: Field) -> str:
        address = value.entry.address
        if value.level is not None and value.entry.kind.levels:
            address += f"?{next(iter(value.entry.kind.levels))}={value.level}"
        return link_html(address, value.entry.name) + escape(_qualifiers(value))

    def block_html(self, links: list[Link], field: Field) -> str:
        items = []
        for link in links:
            entry = link.entry
            fields = [entry.kind.fields[key] for key in field.expand if key in entry.values]
            details = values.details_html(fields, entry.values)
            name = f'<b class="rb-item-name">{self.html(link, field)}</b>'
            items.append(f"<li {scope_attributes(entry, link.level)}>{name} {details}</li>")
        return f'<ul class="rb-items">{"".join(items)}</ul>'

    def data(self, value: Link, field: Field) -> Any:
        qualifiers = {"argument": value.argument or None, "level": value.level}
        given = {key: qualifier for key, qualifier in qualifiers.items() if qualifier is not None}
        return {"link": value.entry.ref, **given} if given else value.entry.ref

    def sort_key(self, value: Link, field: Field) -> str:
        return value.entry.name


def _qualifiers(link: Link) -> str:
    return (f": {link.argument}" if link.argument else "") + ("" if link.level is None else f", level {link.level}")
