"""An entry as one card of any length. The browser fits it to a size, and runs it on to more cards."""

from collections.abc import Iterator

from rulebinder.fields.values import block_html, cell_html, is_block, stats_html
from rulebinder.model.entry import Entry
from rulebinder.model.game import TABLES, Game, Kind
from rulebinder.render.card_looks import Looks
from rulebinder.render.site import Site, game_address
from rulebinder.render.stat_block import SELF_EXPLAINING
from rulebinder.text.formulas import Formula
from rulebinder.text.markup import scope_attributes

_QUIET_ZONE = 4  # modules, as the QR standard asks
_MASK = 2  # any mask decodes, and trying all eight takes most of the time
_MODULE_MM = 0.42  # five dots at 300 dpi


class Faces:
    """Renders the entries of one kind."""

    def __init__(self, site: Site, game: Game, kind: Kind) -> None:
        self._macro = site.templates.get_template("card.html").module.face  # type: ignore[attr-defined]
        self._looks = Looks(game, kind)
        self._credit = kind.card.get("credit", game.name)
        self._qr_root = site.owner.url + game_address(game) if site.owner.url and kind.card.get("qr") else ""

        chosen = [kind.fields[key] for key in kind.card.get("fields", kind.fields)]
        self._subtitle = [field for field in kind.subtitle if field.type in SELF_EXPLAINING and not is_block(field)]
        shown = [field for field in dict.fromkeys([*kind.subtitle, *chosen]) if field not in self._subtitle]
        self._stats = [field for field in shown if not is_block(field)]
        blocks = [field for field in shown if is_block(field)]
        # The text that opens a card needs no heading if every entry has it, or if it is the only one.
        main = blocks[:1] if blocks and blocks[0].type == "text" and (blocks[0].required or len(blocks) == 1) else []
        self._blocks = [(field, "" if field in main or kind.id == TABLES else field.label) for field in blocks]

        levels = {path: name for name, path in kind.levels.items()}
        self._ticks = [
            (path, levels.get(path, ""), levels.get(path) or kind.fields[path.partition(".")[0]].label)
            for path in kind.card.get("ticks", levels)
        ]

    def html(self, entry: Entry) -> str:
        values = entry.values
        return str(
            self._macro(
                entry,
                scope_attributes(entry),
                self._looks.colour(entry),
                self._looks.icon(entry),
                " · ".join([cell_html(field, values[field.key]) for field in self._subtitle if field.key in values]),
                stats_html(self._stats, values),
                list(self._tick_rows(entry)),
                [(head, block_html(field, values[field.key])) for field, head in self._blocks if field.key in values],
                self._credit,
                self._qr_root and _qr_svg(self._qr_root + entry.address),
            )
        )

    def _tick_rows(self, entry: Entry) -> Iterator[tuple[str, object, str]]:
        """Each row's label, its number of boxes or a formula for it, and the variable that fills them."""
        for path, variable, label in self._ticks:
            value = entry.value_at(path)
            if isinstance(value, Formula):
                yield label, value.source, variable
            elif isinstance(value, int) and value > bool(variable):  # an only level is not worth a box
                yield label, value, variable


def _qr_svg(url: str) -> str:
    import segno

    code = segno.make_qr(url, error="m", mask=_MASK)
    side = f"{code.symbol_size(border=_QUIET_ZONE)[0] * _MODULE_MM:.2f}mm"
    svg = code.svg_inline(border=_QUIET_ZONE, omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return svg.replace("<svg", f'<svg class="rb-card-qr" width="{side}" height="{side}" aria-hidden="true"', 1)
