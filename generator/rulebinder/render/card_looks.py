"""Each card's colour and icon."""

from rulebinder.fields.values import each, value_plain
from rulebinder.model.entry import NOT_GIVEN, Entry, Link
from rulebinder.model.game import Field, Game, Kind
from rulebinder.model.names import fold
from rulebinder.render.accent import accent_pair

# Neighbours differ in hue, and white text reads well on each.
_PALETTE = (
    *("#9c2a20", "#1f6b3a", "#6a3596", "#8a5200", "#0f6470", "#9a2463", "#2b4a9e"),
    *("#55601a", "#5d4037", "#3d5260", "#a03d08", "#3f2a7a", "#0b5f4e", "#6b1430"),
)


class Looks:
    """For the entries of one kind. Every colour is dark enough to carry white text."""

    def __init__(self, game: Game, kind: Kind) -> None:
        card, place = kind.card, list(game.kinds).index(kind.id)
        by_place = _PALETTE[-place % len(_PALETTE)] if place else game.accent
        self._colour, self._icon = _legible(card.get("colour", by_place)), kind.icon
        self._spare = [colour for colour in _PALETTE if colour != self._colour]
        self._colour_by = kind.fields.get(card.get("colour_by", ""))
        self._icon_by = kind.fields.get(card.get("icon_by", ""))
        self._icons: dict[str, str] = card.get("icons", {})
        self._colours = {value: _legible(colour) for value, colour in card.get("colours", {}).items()}
        for choice in self._colour_by.choices if self._colour_by else ():
            self._colour_of([choice])
        for entry in kind.entries.values() if self._colour_by else ():
            self.colour(entry)  # in the pack's order, whichever cards are asked for first

    def colour(self, entry: Entry) -> str:
        names = _names(self._colour_by, entry)
        return self._colour_of(names) if names else self._colour

    def icon(self, entry: Entry) -> str:
        return next((self._icons[name] for name in _names(self._icon_by, entry) if name in self._icons), self._icon)

    def _colour_of(self, names: list[str]) -> str:
        for name in names:
            if name in self._colours:
                return self._colours[name]
        return self._colours.setdefault(names[0], self._spare[len(self._colours) % len(self._spare)])


def _legible(colour: str) -> str:
    return accent_pair(colour)[0]


def _names(field: Field | None, entry: Entry) -> list[str]:
    """The ways that game.yaml may write the field's first value."""
    if field is None or (value := entry.values.get(field.key, NOT_GIVEN)) is NOT_GIVEN:
        return []
    first = each(field, value)[0]
    if isinstance(first, Link):
        return [fold(first.entry.name), first.entry.id]
    return [fold(value_plain(field, [first] if field.many else first)), fold(str(first))]
