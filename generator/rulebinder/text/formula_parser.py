"""Checks a formula against the grammar. The browser's `parse.js` follows the same steps."""

import re
from collections.abc import Callable

from rulebinder.text import formula_tokens as token
from rulebinder.text.formula_faults import (
    MAX_DEPTH,
    MAX_DICE,
    MAX_NUMBER,
    MAX_SIDES,
    FormulaError,
    fault,
    unknown_variable,
)

# What each step returns: the value of a number that is written out, and None for anything else.
Written = float | None


class Parser:
    """Reads one formula from `start`, noting its dice and variables."""

    def __init__(self, tokens: token.Tokens, text: str, start: int = 0) -> None:
        self.tokens = tokens
        self.text = text
        self.start = self.at = start
        self.depth = 0
        self.dice: list[str] = []
        self.variables: list[str] = []

    def read_all(self) -> None:
        if not self.text[self.at :].strip():
            raise fault("empty", 0)
        self.sum()
        if self.take_spaced(token.COMPARISON):
            self.without_dice(self.sum)
        self.take(token.SPACE)
        if self.at < len(self.text):
            raise self.stray()

    def refuse(self, error: FormulaError) -> None:
        """Report a fault that leaves the rest readable."""
        raise error

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def take_spaced(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        before = self.at
        self.take(token.SPACE)
        if not (match := self.take(pattern)):
            self.at = before
        return match

    def stray(self) -> FormulaError:
        if self.text[self.at] in ")]":
            return fault("unopened", self.at)
        word = token.WORD.match(self.text, self.at) or token.NUMBER.match(self.text, self.at)
        return fault("unexpected", self.at, word[0] if word else self.text[self.at])

    def sum(self) -> Written:
        return self.chain(token.PLUS_OR_MINUS, self.product)

    def product(self) -> Written:
        return self.chain(self.tokens.times_or_divide, self.signed)

    def chain(self, operators: re.Pattern[str], operand: Callable[[], Written]) -> Written:
        value = operand()
        while self.extend(operators, operand):
            value = None
        return value

    def extend(self, operators: re.Pattern[str], operand: Callable[[], Written]) -> bool:
        operator = self.take_spaced(operators)
        if operator and operand() == 0 and operator[0] in "/÷":
            self.refuse(fault("zero", operator.start()))
        return operator is not None

    def signed(self) -> Written:
        sign = self.take_spaced(token.SIGN)
        self.take(token.SPACE)
        start = self.at
        has_count = self.tokens.variable.match(self.text, start) or not self.tokens.sided_die.match(self.text, start)
        value = self.atom() if has_count else 1
        if self.take(self.tokens.sided_die):
            self.roll(value, start, *self.sides())
        elif self.take(self.tokens.usual_die):
            self.roll(value, start, "numbered", self.usual_sides())
        elif not sign or sign[0] in "+±":
            return value
        return None

    def atom(self) -> Written:
        start = self.at
        if variable := self.take(self.tokens.variable):
            self.variables.append(variable[0])
        elif number := self.take(token.NUMBER):
            return self.number(number)
        elif function := self.take(token.FUNCTION):
            name, count = function[0], len(self.bracket(commas=True))
            if (name in ("min", "max")) != (count > 1):
                self.refuse(fault("one value" if count > 1 else "two values", start, name))
        elif token.OPENER.match(self.text, start):
            return self.bracket()[0]
        elif word := self.take(token.WORD):
            self.unknown(word)
        elif before := self.text[self.start : start].rstrip():
            raise fault("missing", start, before[-1])
        else:
            raise self.stray()
        return None

    def number(self, match: re.Match[str]) -> float:
        value = float(match[0].replace(",", ""))
        if value > MAX_NUMBER:
            self.refuse(fault("large", match.start()))
        return value

    def unknown(self, word: re.Match[str]) -> None:
        self.refuse(unknown_variable(word[0], word.start(), self.tokens.names))

    def bracket(self, commas: bool = False) -> list[Written]:
        opened = self.at
        self.at += 1
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise fault("deep", opened)
        values = [self.sum()]
        while commas and self.take_spaced(token.COMMA):
            values.append(self.sum())
        self.close(opened)
        self.depth -= 1
        return values

    def close(self, opened: int) -> None:
        closer = token.CLOSERS[self.text[opened]]
        self.take(token.SPACE)
        if self.at == len(self.text):
            raise fault("unclosed", opened, closer)
        if self.text[self.at] != closer:
            raise self.stray()
        self.at += 1

    def without_dice(self, read: Callable[[], Written]) -> Written:
        self.take(token.SPACE)
        start, dice = self.at, len(self.dice)
        value = read()
        if len(self.dice) > dice:
            self.refuse(fault("fixed", start))
        return value

    def setting(self) -> Written:
        """The sides of a die, or the number that a modifier takes."""
        integer = self.take(token.INTEGER)
        return self.number(integer) if integer else self.without_dice(self.atom)

    def usual_sides(self) -> Written:
        if self.tokens.die is None:
            raise fault("no die", self.at - 1)
        return self.tokens.die

    def sides(self) -> tuple[str, Written]:
        named = self.take(self.tokens.named_sides)
        if not named:
            return "numbered", self.setting()
        if named[0] == "%":
            return "numbered", 100
        if named[0] == "w":
            return "wild", self.tokens.die or 6
        if named[0][0] == "S" and named[0] != "S":
            return "signing", float(named[0][1:])
        return named[0], None

    def roll(self, count: Written, start: int, kind: str, sides: Written) -> None:
        if count is not None and (count > MAX_DICE or count % 1):
            self.refuse(fault("count", start))
        if sides is not None and (not 1 <= sides <= MAX_SIDES or sides % 1):
            self.refuse(fault("sides", start))
        if kind == "signing" and (count != 1 or (sides or 0) % 2 or kind in self.dice):
            self.refuse(fault("sign", start))
        self.dice.append(kind)
        seen: set[str] = set()
        while modifier := self.modifier(kind, seen):
            rule = next(name for name, spelling in modifier.groupdict().items() if spelling)
            if kind != "numbered" or rule in seen:
                raise fault("twice" if rule in seen else "plain", modifier.start(), modifier[rule])
            seen.add(rule)
            if self.is_endless(modifier, sides):
                self.refuse(fault("endless", start))

    def modifier(self, kind: str, seen: set[str]) -> re.Match[str] | None:
        return self.take(self.tokens.modifier)

    def is_endless(self, modifier: re.Match[str], sides: Written) -> bool:
        """Read the modifier's number, and tell whether every face would roll again."""
        if modifier["explode"]:
            return sides == 1
        starts = (token.INTEGER, token.OPENER, self.tokens.variable)
        if modifier["keep"] and not any(pattern.match(self.text, self.at) for pattern in starts):
            return False
        value = self.setting()
        if modifier["reroll"] != "r" or value is None or sides is None:
            return False
        comparison = modifier["comparison"] or "="
        return all(_meets(face, comparison, value) for face in (1, sides))


def _meets(face: float, comparison: str, value: float) -> bool:
    if face == value:
        return comparison[-1] in "=≥≤"
    return comparison[0] in (">≥" if face > value else "<≤")
