"""A column's heading as a field's key and label."""

import re

from rulebinder.model.game import Field
from rulebinder.model.names import fold, key_of, label_of, slug

_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_BRACKETED_END = re.compile(r"(.*\S)\s*[(\[]([^()\[\]]{1,12})[)\]]")
_INITIALS = re.compile(r"[b-df-hj-np-tv-xz]{2,3}|a[cp]|id|url")
_SPELT_OUT = {"desc": "description", "descr": "description", "qty": "quantity", "lvl": "level", "dmg": "damage"}


def key_for(heading: str) -> str:
    words = slug(_CAMEL_HUMP.sub(" ", split_unit(heading)[0]).replace("#", " number ").replace("%", " percent "))
    return re.sub(r"\W", "", key_of(words))[:50].strip("_") or "field"


def split_unit(heading: str) -> tuple[str, str]:
    """`Cost (gp)` is the cost, in gp."""
    found = _BRACKETED_END.fullmatch(heading) if len(heading) < 200 else None
    return (found[1], found[2].strip()) if found else (heading, "")


def declared_key(heading: str, fields: dict[str, Field]) -> str | None:
    """The field that a heading means: by its key, else by its label."""
    if key_of(heading) in fields:
        return key_of(heading)
    by_label = {fold(field.label): key for key, field in reversed(fields.items())}
    if fold(heading) in by_label:
        return by_label[fold(heading)]
    words, unit = split_unit(heading)
    key = key_for(heading) if key_for(heading) in fields else by_label.get(fold(words))
    return key if key and (not unit or fold(fields[key].unit) in ("", fold(unit))) else None


def label_for(heading: str, parent: str = "") -> str:
    """Inside the group `damage`, `damage_type` is labelled Type."""
    words = _CAMEL_HUMP.sub(" ", heading.removeprefix(f"{parent}_")).replace("_", " ").split()
    shouted = heading.isupper() and len(heading) > 3

    def spelt(word: str) -> str:
        if word.lower() in _SPELT_OUT:
            return _SPELT_OUT[word.lower()]
        if _INITIALS.fullmatch(word.lower()) or (word.isupper() and not shouted):
            return word.upper()
        return word.lower()

    label = " ".join(map(spelt, words)) or label_of(key_for(heading))
    return label[:1].upper() + label[1:]
