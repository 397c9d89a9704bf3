"""Rules pages, with what they embed."""

import operator
from collections.abc import Iterator

from rulebinder.fields.numbers import parse_number
from rulebinder.fields.values import each, sort_keys, value_plain
from rulebinder.model.entry import Entry, Link
from rulebinder.model.game import Game
from rulebinder.model.names import fold
from rulebinder.model.rules import Calculator, Condition, Embed
from rulebinder.render.backlinks import backlinks_html
from rulebinder.render.grid import grid_html
from rulebinder.render.output import Page
from rulebinder.render.site import Site, game_address
from rulebinder.render.stat_block import StatBlocks
from rulebinder.render.summary import shortened

_COMPARISONS = {
    ":": operator.eq,
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def rules_pages(site: Site, game: Game) -> Iterator[Page]:
    pages = list(game.rules.values())
    for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
        parts = [part for section in page.sections for part in section.parts]
        text = "".join(part if isinstance(part, str) else _embed_html(site, part) for part in parts)
        body = site.render(
            "rules.html", page=page, text=text, before=before, after=after, backlinks=backlinks_html(page)
        )
        description = shortened(next((section.plain for section in page.sections if section.plain), ""))
        yield Page(game_address(game) + page.address, page.name, body, description, game, page.address)


def _embed_html(site: Site, embed: Embed) -> str:
    if isinstance(embed, Entry):
        return StatBlocks(site, embed.kind).html(embed, embedded=True)
    if isinstance(embed, Calculator):
        return site.render("calculator.html", variables=embed.variables)
    entries = [entry for entry in embed.kind.entries.values() if all(_meets(entry, rule) for rule in embed.conditions)]
    return grid_html(entries, embed.columns)


def _meets(entry: Entry, condition: Condition) -> bool:
    field, wanted = condition.field, fold(condition.value)
    value = entry.values.get(field.key)
    number = parse_number(condition.value)
    numbers = [key for key in sort_keys(field, value) if not isinstance(key, str)] if field.type != "choice" else []
    if number is not None and numbers:
        return any(_COMPARISONS[condition.operator](key, number) for key in numbers)
    return condition.operator in ":=" and any(
        wanted in (fold(one.entry.name), one.entry.id)
        if isinstance(one, Link)
        else wanted == fold(value_plain(field, [one] if field.many else one))
        for one in each(field, value)
    )
