"""An entry as a stat block."""

from rulebinder.fields.values import block_html, cell_html, is_block, stats_html, value_plain
from rulebinder.model.entry import Entry, address_of
from rulebinder.model.game import TABLES, Field, Kind
from rulebinder.render.site import Site, icon
from rulebinder.text.markdown import escape
from rulebinder.text.markup import GAME_ROOT, scope_attributes

SELF_EXPLAINING = ("string", "choice", "link")  # types whose values need no label under a name


class StatBlocks:
    """Renders the entries of one kind. With `embedded`, the name is a link and not the page's title."""

    def __init__(self, site: Site, kind: Kind) -> None:
        self._macro = site.templates.get_template("stat-block.html").module.stat_block  # type: ignore[attr-defined]
        label = f"{icon(kind.icon)}{escape(kind.singular)}"
        self._kind_link = f'<a class="rb-kind" href="{GAME_ROOT}{address_of(kind.id)}">{label}</a>'
        self._subtitle = [field for field in kind.subtitle if not is_block(field)]
        self._stats = [field for field in kind.fields.values() if not is_block(field) and field not in self._subtitle]
        self._blocks = [field for field in kind.fields.values() if is_block(field)]
        # A kind's only text needs no heading, and nor does a table under its own name.
        only_text = [field.type for field in self._blocks] == ["text"]
        self._headings = {field: "" if only_text or kind.id == TABLES else field.label for field in self._blocks}

    def html(self, entry: Entry, embedded: bool = False) -> str:
        values = entry.values
        return str(
            self._macro(
                entry,
                scope_attributes(entry),
                self._kind_link,
                [
                    _subtitle_html(field, values[field.key])
                    for field in self._subtitle
                    if values.get(field.key, False) is not False
                ],
                stats_html(self._stats, values),
                [
                    (field.key, self._headings[field], block_html(field, values[field.key]))
                    for field in self._blocks
                    if field.key in values
                ],
                changes(entry),
                embedded,
            )
        )


def _subtitle_html(field: Field, value: object) -> tuple[str, str]:
    """A label, where the value would say nothing alone, and the value."""
    if value is True:
        return field.label, ""
    return "" if field.type in SELF_EXPLAINING else field.label, cell_html(field, value)


def changes(entry: Entry) -> list[tuple[str, str, str]]:
    """The fields that house rules changed: each one's key, its label, and what the parent game has."""
    original = entry.original
    if not entry.house_rule or original is None:
        return []

    def shown(of: Entry, key: str) -> str:
        return value_plain(of.kind.fields[key], of.values[key]) if key in of.values else ""

    renamed = [("name", "Name", original.name)] if entry.name != original.name else []
    fields = entry.kind.fields.items()
    return renamed + [
        (key, field.label, shown(original, key)) for key, field in fields if shown(entry, key) != shown(original, key)
    ]
