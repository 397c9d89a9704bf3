"""The HTML of links, formulas and their numbers. The browser's scripts rely on these shapes."""

import orjson

from rulebinder.model.entry import Entry
from rulebinder.text.formulas import Formula
from rulebinder.text.markdown import escape

GAME_ROOT = "../../"  # from an entry's or a rules page's address


def link_html(address: str, label: str, css_class: str = "rb-link") -> str:
    return f'<a class="{css_class}" href="{GAME_ROOT}{address}">{escape(label)}</a>'


def rebased(html: str, game_root: str) -> str:
    """HTML for a page at another depth. Quotes in text are always escaped, so only attributes match."""
    return html if game_root == GAME_ROOT else html.replace(f'="{GAME_ROOT}', f'="{game_root}')


def formula_html(formula: Formula) -> str:
    source = escape(formula.source)
    if not formula.has_dice and not formula.variables:
        return source
    check = " data-check" if formula.is_check else ""
    return f'<button type="button" class="rb-formula" data-formula="{source}"{check}>{source}</button>'


def scroll_frame(table_html: str) -> str:
    return f'<div class="rb-scroll" tabindex="0">{table_html}</div>'


def scope_attributes(entry: Entry, level: int | None = None) -> str:
    """Attributes for an element that shows `entry`: what it is, and which numbers the formulas inside it use.

    `data-values` fixes variables. `data-levels` gives the entry's per-entry variables, each with its maximum or null.
    """
    attributes = f'data-entry="{escape(entry.ref)}" data-name="{escape(entry.name)}"'
    kind = entry.kind
    if kind.variables or kind.levels:
        values = numbers_of(entry, kind.variables)
        levels = {name: _number(entry, path) for name, path in kind.levels.items()}
        if level is not None:
            values |= dict.fromkeys(levels, level)
        for name, numbers in ("values", values), ("levels", levels):
            if numbers:
                attributes += f' data-{name}="{escape(orjson.dumps(numbers, default=float).decode())}"'
    return attributes


def numbers_of(entry: Entry, paths: dict[str, str]) -> dict[str, float]:
    """The entry's number for each variable, given the path of its field. One that it lacks is left out."""
    return {name: number for name, path in paths.items() if (number := _number(entry, path)) is not None}


def _number(entry: Entry, path: str) -> float | None:
    value = entry.value_at(path)
    return value if isinstance(value, int | float) else None
