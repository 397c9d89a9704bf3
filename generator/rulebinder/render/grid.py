"""Entries as the rows of a table, for lists, embeds and backlinks."""

from collections.abc import Iterable

from rulebinder.fields import TYPES
from rulebinder.fields.values import cell_html
from rulebinder.model.entry import Entry
from rulebinder.model.game import Field
from rulebinder.text.markdown import escape
from rulebinder.text.markup import link_html, scope_attributes, scroll_frame


def grid_html(entries: Iterable[Entry], columns: list[Field]) -> str:
    classes = [
        {"range": ' class="rb-number"', "text": ' class="rb-long"'}.get(TYPES[f.type].facet, "") for f in columns
    ]
    headings = "".join(
        f'<th scope="col"{css}>{escape(field.label)}</th>' for field, css in zip(columns, classes, strict=True)
    )
    rows = []
    for entry in entries:
        values = entry.values
        cells = [
            f"<td{css}>{cell_html(field, values[field.key]) if field.key in values else '–'}</td>"
            for field, css in zip(columns, classes, strict=True)
        ]
        name = link_html(entry.address, entry.name) + (
            ' <span class="rb-badge">House rule</span>' if entry.house_rule else ""
        )
        rows.append(f'<tr {scope_attributes(entry)}><th scope="row">{name}</th>{"".join(cells)}</tr>')
    head = f'<thead><tr><th scope="col">Name</th>{headings}</tr></thead>'
    return scroll_frame(f'<table class="rb-grid">{head}<tbody>{"".join(rows)}</tbody></table>')
