"""What refers to a page. However much does, the page shows a bounded part of it."""

from collections import defaultdict
from itertools import islice
from urllib.parse import urlencode

from rulebinder.model.entry import Entry, address_of
from rulebinder.model.game import Field, Kind
from rulebinder.model.rules import RulesPage
from rulebinder.render.grid import grid_html
from rulebinder.text.markdown import escape
from rulebinder.text.markup import GAME_ROOT, link_html

MOST_SHOWN = 60  # in each table, and for each kind that mentions the page
_COLUMNS = 4


def backlinks_html(target: Entry | RulesPage) -> str:
    if not target.backlinks:
        return ""
    tables = []
    tabled: set[Entry | RulesPage] = set()
    mentions: dict[Kind | None, dict[Entry | RulesPage, None]] = defaultdict(dict)
    for field, sources in target.backlinks.items():
        if field and field.backlink:
            tables.append(_table(target, field, [source for source in sources if isinstance(source, Entry)]))
            tabled.update(sources)
    for sources in target.backlinks.values():
        for source in sources:
            if source not in tabled:
                mentions[source.kind if isinstance(source, Entry) else None][source] = None
    if mentions:
        groups = "".join(_mentions(kind, sources) for kind, sources in mentions.items())
        tables.append(
            f'<section class="rb-backlinks"><h2>Referred to by</h2><dl class="rb-mentions">{groups}</dl></section>'
        )
    return "".join(tables)


def _table(target: Entry | RulesPage, field: Field, entries: list[Entry]) -> str:
    kind, shown = entries[0].kind, entries[:MOST_SHOWN]
    columns = [column for column in kind.columns if column is not field and any(column.key in e.values for e in shown)]
    actions = ""
    if kind.fields.get(field.key) is field:  # a query cannot name a field inside a group
        where = f"{field.key}:{target.id}"
        listed = f"{GAME_ROOT}{address_of(kind.id)}?{urlencode({'q': where})}"
        cards = f"{GAME_ROOT}cards/?{urlencode({'kind': kind.id, 'where': where})}"
        actions = (
            '<p class="rb-actions">'
            f'<a class="rb-button" href="{escape(listed)}">Open as a list</a> '
            f'<a class="rb-button rb-needs-script" href="{escape(cards)}">Print as cards</a></p>'
        )
    more = f"<p>And {len(entries) - MOST_SHOWN:,} more.</p>" if len(entries) > MOST_SHOWN else ""
    grid = grid_html(shown, columns[:_COLUMNS])
    return f'<section class="rb-backlinks"><h2>{escape(field.backlink)}</h2>{grid}{more}{actions}</section>'


def _mentions(kind: Kind | None, sources: dict[Entry | RulesPage, None]) -> str:
    links = ", ".join(link_html(source.address, source.name) for source in islice(sources, MOST_SHOWN))
    more = f" and {len(sources) - MOST_SHOWN:,} more" if len(sources) > MOST_SHOWN else ""
    return f"<dt>{escape(kind.label) if kind else 'Rules'}</dt><dd>{links}{more}</dd>"
