"""A kind's `card:`, checked against its fields."""

from rulebinder.icons import icon_names, icon_svg
from rulebinder.model.game import Field, Kind
from rulebinder.model.names import advice, field_path, fold, key_of, quote, slug
from rulebinder.packs.settings import Report, Settings
from rulebinder.text.reading import KeyPath

_SORTING_TYPES = ("choice", "link", "string", "boolean", "integer", "number")
_COUNTING_TYPES = ("integer", "formula")


def read_card(declared: Settings, kind: Kind, report: Report) -> Settings:
    """The settings, with keys spelt as the model spells them and values folded. `report`'s paths start in `card:`."""
    card = dict(declared)
    if "ticks" in card:
        paths = [_tick_path(typed, kind, ("ticks", at), report) for at, typed in enumerate(card["ticks"])]
        card["ticks"] = [path for path in dict.fromkeys(paths) if path]
    if "icons" in card:
        card["icons"] = {value: read_icon(typed, ("icons", value), report) for value, typed in card["icons"].items()}
    for by, mapping in ("colour_by", "colours"), ("icon_by", "icons"):
        typed, given = card.pop(by, None), card.pop(mapping, {})
        if typed is None:
            if given:
                report((mapping,), f"{quote(mapping)} needs {quote(by)}, the field that has these values. Add it.")
        elif field := _field_of(typed, kind, _SORTING_TYPES, (by,), report):
            if by == "icon_by" and not given:
                report((by,), "'icon_by' needs 'icons', with an icon for each value. Add them.")
            _check_choices(field, given, mapping, report)
            card |= {by: field.key, mapping: {fold(value): look for value, look in given.items()}}
    return card


def read_icon(typed: str, at: KeyPath, report: Report) -> str:
    name = slug(typed.removeprefix("material/"))
    if not icon_svg(name):
        report(at, f"no Material Design icon is called {quote(name)}. {advice(name, icon_names())}")
    return name


def _field_of(typed: str, kind: Kind, types: tuple[str, ...], at: KeyPath, report: Report) -> Field | None:
    field = kind.fields.get(key_of(typed))
    if field and field.type in types:
        return field
    fitting = [key for key, other in kind.fields.items() if other.type in types]
    fault = f"{quote(typed)} is a field of type {field.type}" if field else f"unknown field {quote(typed)}"
    report(at, f"{fault}. {advice(typed, fitting)}")
    return None


def _check_choices(field: Field, given: Settings, mapping: str, report: Report) -> None:
    known = field.choices | field.words if field.choices else {"yes": "yes", "no": "no"}
    for value in given if field.type in ("choice", "boolean") else ():
        if fold(value) not in known:
            report((mapping, value), f"{quote(value)} is no value of {field.key}. {advice(value, known.values())}")


def _tick_path(typed: str, kind: Kind, at: KeyPath, report: Report) -> str:
    path, countable = field_path(typed), _countable(kind.fields)
    if path in countable:
        return path
    fault = (
        f"{quote(typed)} is not one whole number or formula" if kind.field_at(path) else f"unknown field {quote(typed)}"
    )
    report(at, f"{fault}. {advice(path, countable)}")
    return ""


def _countable(fields: dict[str, Field]) -> list[str]:
    single = [field for field in fields.values() if not field.many]
    inner = [f"{group.key}.{path}" for group in single for path in _countable(group.fields)]
    return [field.key for field in single if field.type in _COUNTING_TYPES] + inner
