"""A table's HTML. The data attributes are what the browser rolls from."""

import orjson

from rulebinder.model.table import Row, Table, Totals
from rulebinder.text.markdown import escape
from rulebinder.text.markup import scroll_frame


def table_html(table: Table, label: str) -> str:
    steps = {name: dice for name, dice in [("roll", table.roll), ("then", table.then)] if dice}
    headings = [f'<th scope="col" class="rb-totals">{escape(dice)}</th>' for dice in steps.values()]
    headings += [f'<th scope="col">{escape(text)}</th>' if text else "<td></td>" for text in table.columns.values()]
    rows = [_row_html(row, table) for row in table.rows]
    if table.otherwise:
        rows.append(
            f'<tr data-otherwise><th scope="row" class="rb-totals" colspan="{len(steps)}">Other</th>'
            f'<td colspan="{len(table.columns)}">{table.otherwise.inline}</td></tr>'
        )
    attributes = _attributes(label=label, **steps, again=table.again)
    grid = f"<table><thead><tr>{''.join(headings)}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    again = '<p class="rb-again">On doubles, roll again and add the result.</p>' if table.again else ""
    return f'<div class="rb-table"{attributes}>{scroll_frame(grid)}{again}</div>'


def _row_html(row: Row, table: Table) -> str:
    steps = [totals for totals, dice in [(row.roll, table.roll), (row.then, table.then)] if dice]
    cells = [f'<th scope="row" class="rb-totals">{escape(totals.typed) if totals else "–"}</th>' for totals in steps]
    contents = [row.cells[key].inline if key in row.cells else "–" for key in table.columns]
    if row.again:
        contents[-1] += f' <span class="rb-again">({row.again}% to roll again and add)</span>'
    cells += [f"<td>{content}</td>" for content in contents]
    attributes = _attributes(roll=_spans(row.roll), then=_spans(row.then), again=str(row.again or ""))
    return f"<tr{attributes}>{''.join(cells)}</tr>"


def _spans(totals: Totals | None) -> str:
    return orjson.dumps(totals.spans).decode() if totals else ""


def _attributes(**data: str) -> str:
    return "".join(f' data-{name}="{escape(value)}"' for name, value in data.items() if value)
