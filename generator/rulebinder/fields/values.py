"""A field's whole value, whatever its type: `many`, the words of `or`, and holes are handled here once."""

from typing import Any

from rulebinder.fields.base import BadValueError, FieldType, any_case
from rulebinder.model.entry import HOLES, NOT_GIVEN, Word
from rulebinder.model.game import Field
from rulebinder.model.names import fold
from rulebinder.resources import Schema
from rulebinder.text.markdown import escape
from rulebinder.text.reading import KeyPath, Reading

TYPES: dict[str, FieldType] = {}  # filled by this package's __init__: groups and links need this module in turn

_WIDE = 22  # characters past which a stat takes a whole row


def each(field: Field, value: Any) -> list[Any]:
    """The values that a field holds: none, one or many."""
    return [] if value is None else value if field.many else [value]


def read_fields(fields: dict[str, Field], raw: dict[str, Any], reading: Reading, path: KeyPath) -> dict[str, Any]:
    values = {}
    for key, field in fields.items():
        if (item := raw.get(key)) is None or field.hidden:
            continue
        if not field.many:
            value = _read_one(field, item, reading, (*path, key))
        else:
            items = enumerate(item if isinstance(item, list) else [item])
            read = [_read_one(field, one, reading, (*path, key, index)) for index, one in items if one is not None]
            value = [one for one in read if one is not None] or None
        if value is not None:
            values[key] = value
    return values


def _read_one(field: Field, raw: Any, reading: Reading, path: KeyPath) -> Any:
    if type(raw) is str:
        if raw[0] in "nN" and fold(raw) in HOLES:
            return NOT_GIVEN
        if field.words and fold(raw) in field.words:
            return Word(field.words[fold(raw)])
    field_type = TYPES[field.type]
    try:
        if type(raw) is str and field.type in ("group", "table"):
            raise BadValueError(f"this field takes {field_type.takes}.")
        return field_type.read(raw, field, reading, path)
    except BadValueError as error:
        reading.origin.report(path, str(error))
        return None


def fields_schema(fields: dict[str, Field]) -> Schema:
    return {
        "type": "object",
        "properties": {key: field_schema(field) for key, field in fields.items()},
        "required": [key for key, field in fields.items() if field.required and not field.inherit],
        "additionalProperties": False,
    }


def field_schema(field: Field) -> Schema:
    field_type = TYPES[field.type]
    one = field_type.schema(field)
    types = one["type"] if isinstance(one["type"], list) else [one["type"]]
    if "pattern" in one or "string" not in types:
        words = [*map(any_case, [*field.words.values(), *HOLES]), "[-−–—]?"]
        one["pattern"] = rf"^\s*(?:{'|'.join(filter(None, [one.get('pattern'), *words]))})\s*$"
        types = list(dict.fromkeys([*types, "string"]))
    if field.words:
        one["examples"] = [*one.get("examples", []), *field.words.values()]
    one |= {"type": [*types, "null"], "description": field_type.takes}
    if field.many:
        one |= {"items": dict(one), "description": f"{field_type.takes}, or a list of such"}
        types = [*types, "array"]
    return one | {"title": field.label, "type": types if field.required and not field.inherit else [*types, "null"]}


def fields_data(fields: dict[str, Field], values: dict[str, Any]) -> dict[str, Any]:
    """The values as data.json has them. A hole is left out, like an absent value."""
    data = {}
    for key, value in values.items():
        field = fields[key]
        convert = TYPES[field.type].data
        if not field.many and type(value) is not Word:
            data[key] = convert(value, field)
            continue
        items = [
            one if type(one) is Word else convert(one, field) for one in each(field, value) if one is not NOT_GIVEN
        ]
        if items:
            data[key] = items if field.many else items[0]
    return data


def value_plain(field: Field, value: Any) -> str:
    field_type = TYPES[field.type]
    if not field.many:
        return value if type(value) is Word else field_type.plain(value, field)
    separator = "\n" if field_type.is_block(field) else "; " if field.type == "group" else ", "
    return separator.join(one if type(one) is Word else field_type.plain(one, field) for one in value)


def _word_html(word: Word) -> str:
    return f'<i class="rb-missing">{word}</i>' if word is NOT_GIVEN else escape(word)


def cell_html(field: Field, value: Any) -> str:
    """The value's short form, for a list's cell or a line of text."""
    show = TYPES[field.type].cell_html
    if not field.many:
        return _word_html(value) if type(value) is Word else show(value, field)
    separator = "; " if field.type in ("group", "text") or field.expand else ", "
    return separator.join(_word_html(one) if type(one) is Word else show(one, field) for one in value)


def is_block(field: Field) -> bool:
    return TYPES[field.type].is_block(field)


def block_html(field: Field, value: Any) -> str:
    """The value at full width, for a field that `is_block`."""
    if not field.many and type(value) is not Word:
        return TYPES[field.type].block_html([value], field)
    items = each(field, value)
    typed = [one for one in items if type(one) is not Word]
    words = "".join(f"<p>{_word_html(one)}</p>" for one in items if type(one) is Word)
    return (TYPES[field.type].block_html(typed, field) if typed else "") + words


def sort_keys(field: Field, value: Any) -> list[float | str]:
    """What the value sorts and filters by: one key for each of its values. Words and holes have none."""
    return [TYPES[field.type].sort_key(one, field) for one in each(field, value) if type(one) is not Word]


def stats_html(fields: list[Field], values: dict[str, Any]) -> str:
    """The fields that have a value, as a row of labelled cells."""
    cells = []
    for field in fields:
        if field.key in values:
            value = values[field.key]
            block = is_block(field)
            html = block_html(field, value) if block else cell_html(field, value)
            wide = len(html) > _WIDE and (block or len(value_plain(field, value)) > _WIDE)
            css_class = ' class="rb-wide"' if wide else ""
            cells.append(
                f'<div data-field="{field.key}"{css_class}><dt>{escape(field.label)}</dt><dd>{html}</dd></div>'
            )
    return f'<dl class="rb-stats">{"".join(cells)}</dl>' if cells else ""


def details_html(fields: list[Field], values: dict[str, Any]) -> str:
    """The fields that have a value, as a run of text that follows a name."""
    short: list[str] = []
    long: list[str] = []
    for field in fields:
        if field.key in values:
            label = f'<span class="rb-label">{escape(field.label)}</span> '
            if is_block(field):
                heading = "" if field.type == "text" and not long else label
                long.append(f'<div class="rb-detail-text">{heading}{block_html(field, values[field.key])}</div>')
            else:
                short.append(f'<span class="rb-detail">{label}{cell_html(field, values[field.key])}</span>')
    return " ".join(short + long)
