"""The kinds and fields that game.yaml declares."""

import re

from rulebinder.fields import TYPES
from rulebinder.fields.group import PLACEHOLDER
from rulebinder.model.game import TABLES, Field, Kind
from rulebinder.model.names import advice, field_path, fold, key_of, label_of, quote, slug
from rulebinder.packs.card_settings import read_card, read_icon
from rulebinder.packs.settings import Report, Settings
from rulebinder.resources import schema_file
from rulebinder.text.reading import KeyPath

SITE_ADDRESSES = ("rules", "cards", "errata", "screen", "search", "assets")  # under a game

_COMMON_OPTIONS = {"type", "label", "required", "many", "or", "from", "hidden"}
_NEEDS = {"choice": "values", "group": "fields"}
_FIELD_KEY = re.compile(r"\w{1,60}")
_DEFAULT_COLUMNS = 5


def read_kinds(declared: Settings, report: Report) -> dict[str, Kind]:
    kinds: dict[str, Kind] = {}
    places = {}
    for key, settings in (declared if TABLES in map(slug, declared) else declared | {TABLES: {}}).items():
        path, id = ("kinds", key), slug(key)
        if not re.fullmatch(r"\w[\w -]{0,59}", key) or not id:
            report(path, "a kind's key is its address. Use letters, digits and hyphens.")
        elif id in SITE_ADDRESSES or id in kinds:
            report(path, f"the address {quote(id)} is taken. Give this kind another key.")
        else:
            kinds[id] = _kind(id, settings, path, report)
            places[id] = path
    for kind in kinds.values():
        _check_references(kind.fields, kinds, (*places[kind.id], "fields"), report, top_level=True)
    return kinds


def _kind(id: str, settings: Settings, path: KeyPath, report: Report) -> Kind:
    label = settings.get("label", label_of(id))
    icon = read_icon(settings.get("icon", "table" if id == TABLES else "book-open-variant"), (*path, "icon"), report)
    singular = settings.get("singular", re.sub(r"(?<=[^s])s$", "", re.sub(r"ies$", "y", re.sub(r"sses$", "ss", label))))
    kind = Kind(id, label, singular, icon, settings.get("summary", ""), autolink=settings.get("autolink", False))
    taken = {*schema_file("entry.json")["properties"]}
    if id == TABLES:
        kind.fields = {"text": Field("text", "text", "About"), "table": Field("table", "table", "Table", required=True)}
        taken |= {*kind.fields, *schema_file("table.json")["properties"]}
    kind.fields = _fields(settings.get("fields", {}), taken, (*path, "fields"), report) | kind.fields
    declared = {*kind.fields, *map(key_of, settings.get("fields", {}))}

    def chosen(keys: list[str], at: KeyPath) -> list[Field]:
        for index, key in enumerate(keys):
            if key_of(key) not in (*declared, "name"):
                report((*path, *at, index), f"unknown field {quote(key)}. {advice(key, kind.fields)}")
        return [kind.fields[key] for key in dict.fromkeys(map(key_of, keys)) if key in kind.fields]

    short = [field for field in kind.fields.values() if field.key == "table" or not TYPES[field.type].is_block(field)]
    kind.columns = chosen(settings["list"], ("list",)) if "list" in settings else short[:_DEFAULT_COLUMNS]
    kind.columns = [field for field in kind.columns if not field.hidden]
    kind.subtitle = chosen(settings.get("subtitle", []), ("subtitle",))
    kind.card = read_card(settings.get("card", {}), kind, lambda at, message: report((*path, "card", *at), message))
    if "fields" in kind.card:
        kind.card = kind.card | {"fields": [field.key for field in chosen(kind.card["fields"], ("card", "fields"))]}
    kind.variables = {name: field_path(typed) for name, typed in settings.get("variables", {}).items()}
    return kind


def _fields(declared: Settings, taken: set[str], path: KeyPath, report: Report) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    for typed, settings in declared.items():
        key = key_of(typed)
        if not _FIELD_KEY.fullmatch(key):
            report((*path, typed), "a field's key holds only letters, digits and _. Give other words as its 'label'.")
        elif key in taken or key in fields:
            report((*path, typed), f"entries have the key {quote(key)} already. Remove this field, or rename it.")
        elif "type" in settings and (field := _field(typed, settings, (*path, typed), report)):
            fields[key] = field
    return fields


def _field(typed: str, settings: Settings, path: KeyPath, report: Report) -> Field | None:
    type_name = settings["type"]
    for option in settings.keys() - _COMMON_OPTIONS - TYPES[type_name].options:
        report((*path, option), f"a field of type {type_name} has no option {quote(option)}. Remove it.")
    if (needed := _NEEDS.get(type_name)) and not settings.get(needed):
        report(path, f"a field of type {type_name} needs {quote(needed)}. Add them.")
        return None
    through, _, key = field_path(settings.get("from", "")).partition(".")
    field = Field(
        key_of(typed),
        type_name,
        settings.get("label", label_of(typed) if typed.islower() else typed),
        words={fold(word): word for word in settings.get("or", [])},
        choices={fold(choice): choice for choice in settings.get("values", [])},
        to=[slug(kind) for kind in settings.get("to", [])],
        expand=[key_of(key) for key in settings.get("expand", [])],
        inherit=(through, key or key_of(typed)) if through else None,
        fields=_fields(settings.get("fields", {}), set(), (*path, "fields"), report),
        **{
            key: settings[key]
            for key in ("unit", "required", "many", "signed", "hidden", "backlink", "show")
            if key in settings
        },
    )
    for key in PLACEHOLDER.findall(field.show):
        if key not in field.fields:
            report((*path, "show"), f"unknown field {quote(key)}. {advice(key, field.fields)}")
    return field if field.fields or type_name != "group" else None


def _check_references(
    fields: dict[str, Field], kinds: dict[str, Kind], path: KeyPath, report: Report, top_level: bool = False
) -> None:
    for field in fields.values():
        at = (*path, field.key)
        for id in field.to:
            if id not in kinds:
                report((*at, "to"), f"unknown kind {quote(id)}. {advice(id, kinds)}")
        field.to = [id for id in field.to if id in kinds]
        for key in field.expand:
            shown = [target.fields[key] for target in _targets(field, kinds) if key in target.fields]
            if not shown:
                known = [key for target in _targets(field, kinds) for key in target.fields]
                report((*at, "expand"), f"the linked kind has no field {quote(key)}. {advice(key, known)}")
            elif any(map(_expands, shown)):
                report(
                    (*at, "expand"), f"{quote(key)} expands links of its own, which could go on forever. Leave it out."
                )
        _check_references(field.fields, kinds, (*at, "fields"), report)
    for field in fields.values():
        if field.inherit and (fault := _inheritance_fault(field, fields if top_level else {}, kinds)):
            report((*path, field.key, "from"), fault)
            field.inherit = None


def _targets(link: Field, kinds: dict[str, Kind]) -> list[Kind]:
    return [kinds[id] for id in link.to or kinds]


def _expands(field: Field) -> bool:
    return bool(field.expand) or any(map(_expands, field.fields.values()))


def _inheritance_fault(field: Field, siblings: dict[str, Field], kinds: dict[str, Kind]) -> str:
    assert field.inherit
    through, key = field.inherit
    links = {name: link for name, link in siblings.items() if link.type == "link" and not link.many}
    if through not in links:
        return f"{quote(through)} is not a field of this kind that links to one entry. {advice(through, links)}"
    sources = [kind.fields[key] for kind in _targets(links[through], kinds) if key in kind.fields]
    if not sources:
        return f"the kind that {quote(through)} links to has no field {quote(key)}. Write 'from: {through}.its_key'."
    if any(_form(source) != _form(field) for source in sources):
        return (
            f"the linked kind declares {quote(key)} differently. Give both the same type, 'many', choices and fields."
        )
    return ""


def _form(field: Field) -> object:
    return field.type, field.many, {*field.choices.values()}, {key: _form(inner) for key, inner in field.fields.items()}
