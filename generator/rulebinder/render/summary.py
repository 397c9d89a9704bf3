"""An entry in a few words, for search results and pasted links."""

from rulebinder.fields.values import is_block, value_plain
from rulebinder.model.entry import NOT_GIVEN, Entry

_KEY_STATS = 4
_SELF_EXPLAINING = ("choice", "link")


def key_stats(entry: Entry) -> str:
    """The first of its list's columns that it has, such as "Warden · Major action · Cost 4 MP"."""
    stats = []
    for field in entry.kind.columns:
        value = entry.values.get(field.key)
        if value is None or value is False or value is NOT_GIVEN or is_block(field):
            continue
        if value is True:
            stats.append(field.label)
        else:
            shown = value_plain(field, value)
            needs_label = field.type not in _SELF_EXPLAINING or len(shown) < 3
            stats.append(f"{field.label} {shown}" if needs_label and field not in entry.kind.subtitle else shown)
        if len(stats) == _KEY_STATS:
            break
    return " · ".join(stats)


def main_text(entry: Entry) -> str:
    """Its first text field, or failing that its first long one, as plain text."""
    fields = entry.kind.fields
    long = [fields[key] for key in entry.values if is_block(fields[key])]
    field = next((field for field in long if field.type == "text"), long[0] if long else None)
    return value_plain(field, entry.values[field.key]) if field else ""


def shortened(text: str, limit: int = 300) -> str:
    text = text[: limit + 1].replace("\n", " ")
    return text if len(text) <= limit else (text.rpartition(" ")[0] or text[:limit]) + "…"
