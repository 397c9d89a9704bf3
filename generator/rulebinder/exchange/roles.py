"""Settles the headings that have a role of their own: the name, the id, the other built-in keys and a group's parts."""

import re
from collections import Counter

from rulebinder.exchange.columns import CellGroup, headings_in, is_skipped
from rulebinder.exchange.headings import declared_key
from rulebinder.exchange.keys import BUILT_IN, OWN
from rulebinder.exchange.records import Upload, as_list
from rulebinder.model.game import Field
from rulebinder.model.names import advice, fold, key_of, quote, slug

_NAME_HEADINGS = ("title", "nom", "nombre", "nome", "naam", "term", "名前", "名称")
_ID_HEADINGS = ("index", "slug", "key")
_DOTTED = re.compile(r"(\w+)\.(\w+(?:\.\w+)*)")


def headings_of(upload: Upload) -> list[str]:
    return list(upload.columns) or headings_in([record.values for record in upload.records])


def rename(upload: Upload, names: dict[str, str]) -> None:
    headings = headings_of(upload)
    for old, new in names.items():
        if new in headings and new not in names:
            raise upload.refusal(1, f"{quote(old)} cannot become {quote(new)}: the file has that column too.")
    for record in upload.records:
        record.values = {names.get(heading, heading): value for heading, value in record.values.items()}
    upload.columns = {names.get(heading, heading): number for heading, number in upload.columns.items()}


def apply_renames(upload: Upload, asked: dict[str, str]) -> None:
    by_key = {key_of(heading): heading for heading in headings_of(upload)}
    for old in asked:
        if key_of(old) not in by_key:
            raise upload.refusal(1, f"--rename names no column {quote(old)}. {advice(old, by_key.values())}")
    rename(upload, {by_key[key_of(old)]: new for old, new in asked.items()})


def settle_roles(upload: Upload, fields: dict[str, Field], kind: str, skip: list[str], may_hide: bool) -> None:
    _unify_case(upload)
    _nest(upload, fields)
    headings = [heading for heading in headings_of(upload) if not is_skipped(heading, skip)]
    keys = {declared_key(heading, fields): heading for heading in headings}
    free = [heading for heading in headings if heading and not declared_key(heading, fields)]
    names = {}
    for key in BUILT_IN.keys() & keys.keys():
        values = [value for record in upload.records if (value := record.values.get(keys[key])) is not None]
        if not all(_fits(value, BUILT_IN[key]) for value in values) or (key == "hidden" and not may_hide):
            names[keys.pop(key)] = OWN + key
            upload.notes.append(f"{quote(key)} has a meaning of its own in a pack, so that column is '{OWN}{key}'.")
    if "id" not in keys and (found := _id_column(upload, free)):
        names[found] = "id"
        upload.notes.append(f"Took the ids from {quote(found)}.")
    if "name" not in keys and (found := _name_column(upload, [h for h in free if h not in names], kind, "id" in keys)):
        names[found] = "name"
        upload.notes.append(f"Took the names from {quote(found)}. To pick another column, use --rename COLUMN=name.")
    elif "name" not in keys and "id" not in keys:
        raise upload.refusal(1, "no column gives the entries' names. Head one 'name', or use --rename COLUMN=name.")
    if names:
        rename(upload, names)


def _unify_case(upload: Upload) -> None:
    """Objects of one file may spell a key in different ways."""
    spellings: dict[str, str] = {}
    for record in upload.records if not upload.columns else ():
        values = {spellings.setdefault(key_of(key), key): value for key, value in record.values.items()}
        if len(values) == len(record.values):
            record.values = values


def _fits(value: object, field: Field) -> bool:
    return isinstance(value, str) or (field.many and all(isinstance(item, str) for item in as_list(value)))


def _id_column(upload: Upload, headings: list[str]) -> str | None:
    for heading in headings:
        if fold(heading) in _ID_HEADINGS:
            ids = [record.values.get(heading) for record in upload.records]
            if all(isinstance(id, str) and id == slug(id) and not id.isdigit() for id in ids) and len({*ids}) == len(
                ids
            ):
                return heading
    return None


def _name_column(upload: Upload, headings: list[str], kind: str, has_ids: bool) -> str | None:
    for heading in headings:
        word = slug(heading).removesuffix("-name")
        if word in _NAME_HEADINGS or kind in (word, f"{word}s", f"{word}es", f"{word[:-1]}ies"):
            return heading
    if has_ids or not headings or any(heading[0].isdigit() for heading in headings):  # those are a first row of data
        return None
    names = [record.values.get(headings[0]) for record in upload.records]
    are_words = all(isinstance(name, str) and len(name) <= 60 and not name[0].isdigit() for name in names)
    return headings[0] if are_words and len(set(names)) == len(names) else None


def _nest(upload: Upload, fields: dict[str, Field]) -> None:
    """Gathers columns such as `limit.times` and `limit.per` into a group."""
    dotted = {heading: found for heading in upload.columns if (found := _DOTTED.fullmatch(heading))}
    shared = Counter(key_of(found[1]) for found in dotted.values())
    for heading, found in dotted.items():
        group = key_of(found[1])
        if fields[group].type != "group" if group in fields else shared[group] < 2:
            continue
        upload.columns.setdefault(group, upload.columns.pop(heading))
        *outer, last = f"{group}.{found[2]}".split(".")
        for record in upload.records:
            if heading in record.values:
                holder = record.values
                for key in outer:
                    if isinstance(holder.get(key), str):
                        raise upload.refusal(record.line, f"{quote(key)} and {quote(heading)} both have a value here.")
                    holder[key] = holder.get(key) or CellGroup()
                    holder = holder[key]
                holder[last] = record.values.pop(heading)
    upload.columns = dict(sorted(upload.columns.items(), key=lambda item: item[1]))
