"""Text from elsewhere may only look like a pack's links and formulas. Such parts are kept as plain text."""

import re
from collections.abc import Callable
from typing import Any

from rulebinder.model.game import Field, Game
from rulebinder.text.formulas import FormulaError, Notation
from rulebinder.text.targets import HiddenTargetError, LinkError, Targets

_MARKUP = re.compile(r"(`[^`]*`|(?<!\\)!?\[\[[^\[\]]{1,400}\]\]|(?<!\\)!\[(?=[^\[\]]{0,400}\]\(\w+:))")


def notation_of(game: Game | None, more_variables: list[str]) -> Notation:
    return Notation([*(game.variables if game else ()), *more_variables], game.dice.get("die") if game else None)


class Defuser:
    def __init__(self, game: Game) -> None:
        self.targets = Targets(game)
        self.notation = notation_of(game, [])
        self.defused: list[str] = []

    def value(self, value: Any, field: Field, allows: Callable[[str], bool]) -> Any:
        """`allows` is asked about each part's defused form."""
        if isinstance(value, list):
            return [self.value(item, field, allows) for item in value]
        if isinstance(value, dict):
            return {key: self.value(item, field.fields.get(key, field), allows) for key, item in value.items()}
        if value is None or field.type not in ("text", "table"):
            return value

        def swap(typed: str, plain: str) -> str:
            if plain == typed or not allows(plain):
                return typed
            self.defused.append(typed)
            return plain

        parts = []
        for index, part in enumerate(_MARKUP.split(value)):
            if index % 2:
                parts.append(swap(part, self._markup(part)))
                continue
            done = 0
            for start, end, found in self.notation.find(part):
                if isinstance(found, FormulaError):
                    parts += part[done:start], swap(part[start:end], f"`{part[start:end]}`")
                    done = end
            parts.append(part[done:])
        return "".join(parts)

    def _markup(self, typed: str) -> str:
        if typed.startswith("`"):
            return typed
        if typed == "![":  # a picture on another site becomes a link to it
            return "["
        if typed.startswith("!"):
            return "!\\" + typed[1:]
        try:
            if self.notation.parse(typed[2:-2]).has_dice:  # how virtual tabletops mark a roll
                return typed[2:-2]
        except FormulaError:
            pass
        try:
            self.targets.resolve(typed[2:-2].partition("|")[0].strip())
        except LinkError as error:
            return typed if isinstance(error, HiddenTargetError) else "\\" + typed
        return typed
