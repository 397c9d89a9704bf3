"""Reads a formula that stands in prose, where it ends as soon as the words take over."""

import re
from collections.abc import Callable
from typing import Any

from rulebinder.text import formula_tokens as token
from rulebinder.text.formula_faults import FormulaError, fault, near_misses
from rulebinder.text.formula_parser import Parser, Written

_MULTIPLIED = re.compile(r"\s?[×*÷]\s?[0-9(A-Z]")
_COUNTS_DICE = re.compile(r"[^()\[\]]{0,40}[)\]][dD][0-9]")
_STARTS_WITH_DICE = re.compile(r"\s*[0-9]*[dD](?:[0-9%]|\b)")
_TARGET = re.compile(r"[<>]=?|[≥≤]")
_CLOSES_COUNT = re.compile(r"[)\]][dD][0-9]+")
_UNIT = re.compile(rf"(?<=[0-9])(?![a-f]+\b){token.LETTER}+(?!{token.WORD_PART})")
_WORD_PART = re.compile(token.WORD_PART)
_COUNTLESS_DIE = re.compile(r"[dD][0-9]+")
# "D3" and "D7" are more often rooms and vitamins than dice.
_LABEL = re.compile(r"D(?!(?:4|6|8|10|12|20|66|100)$)[0-9]+|d0+")


class Brackets:
    """What is known of one text's brackets, so that no stretch of it is tried twice."""

    def __init__(self, text: str) -> None:
        self.last_closer = max(text.rfind(")"), text.rfind("]"))
        self.asides: set[int] = set()


class ProseParser(Parser):
    """Raises only where the text is no formula. A formula's own faults gather in `faults`."""

    def __init__(self, tokens: token.Tokens, text: str, start: int, brackets: Brackets) -> None:
        super().__init__(tokens, text, start)
        self.brackets = brackets
        self.faults: list[FormulaError] = []
        self.operators: list[str] = []

    def read(self) -> None:
        self.sum()
        if self.dice:
            self.extend(_TARGET, self.target)
        if (self.dice or self.variables) and (closer := self.take(_CLOSES_COUNT)):
            self.refuse(fault("unopened", closer.start()))
            self.dice.append("numbered")

    def is_formula(self, lone: frozenset[str]) -> bool:
        source = self.text[self.start : self.at]
        if _WORD_PART.match(self.text, self.at) and (
            _COUNTLESS_DIE.fullmatch(source) or not _UNIT.match(self.text, self.at)
        ):
            return False
        if self.dice:
            return not _LABEL.fullmatch(source)
        if self.operators:
            return bool(self.variables)
        return not lone.isdisjoint(self.variables)

    def refuse(self, error: FormulaError) -> None:
        self.faults.append(error)

    def target(self) -> Written:
        dice = len(self.dice)
        self.sum()
        if len(self.dice) > dice:
            raise fault("fixed", self.at)
        return None

    def extend(self, operators: re.Pattern[str], operand: Callable[[], Written]) -> bool:
        start, depth = self.at, self.depth
        operator = self.take_spaced(operators)
        self.at = start
        if not operator or (operator[0] == "/" and self.is_either_or(operator)):
            return False
        notes: tuple[list[Any], ...] = (self.dice, self.variables, self.faults, self.operators)
        lengths = [len(note) for note in notes]
        try:
            super().extend(operators, operand)
        except FormulaError:
            self.at, self.depth = start, depth
            for note, length in zip(notes, lengths, strict=True):
                del note[length:]
            return False
        self.operators.append(operator[0])
        return True

    def is_either_or(self, slash: re.Match[str]) -> bool:
        """Whether a slash offers a choice, as in "HP/MP" and "1d4/1d6", and does not divide."""
        if _STARTS_WITH_DICE.match(self.text, slash.end()):
            return True
        if not self.variables or not self.text.endswith(self.variables[-1], 0, self.at):
            return False
        after = slash.end() + self.text.startswith(" ", slash.end())
        in_sum = self.depth and (self.operators or _COUNTS_DICE.match(self.text, after))
        return not in_sum and self.tokens.variable.match(self.text, after) is not None

    def atom(self) -> Written:
        if function := token.FUNCTION.match(self.text, self.at):
            self.operators.append(function[0])
        return super().atom()

    def unknown(self, word: re.Match[str]) -> None:
        """Take a word for a mistyped variable only where it is spelt and used like one."""
        near = near_misses(word[0], self.tokens.names)
        capitals = word[0].isupper()
        spelt = capitals or any(name.lower() == word[0].lower() for name in near)
        used = _MULTIPLIED.match(self.text, self.at) or (self.depth and _COUNTS_DICE.match(self.text, self.at))
        joined = self.text.endswith(("+", "×"), self.start, word.start()) and len(word[0]) > 1
        if not ((spelt and used) or (capitals and near and joined and self.dice)):
            raise fault("unexpected", word.start(), word[0])
        super().unknown(word)

    def bracket(self, commas: bool = False) -> list[Written]:
        opened = self.at
        if opened in self.brackets.asides:
            raise self.stray()
        try:
            return super().bracket(commas)
        except FormulaError:
            self.brackets.asides.add(opened)
            raise

    def close(self, opened: int) -> None:
        """A bracket that holds a sum of dice and variables must close. Any other may open an aside."""
        if self.brackets.last_closer < self.at and self.dice and self.variables:
            self.refuse(fault("unclosed", opened, token.CLOSERS[self.text[opened]]))
        else:
            super().close(opened)

    def modifier(self, kind: str, seen: set[str]) -> re.Match[str] | None:
        is_punctuation = self.text.startswith("!", self.at) and (kind != "numbered" or "explode" in seen)
        return None if is_punctuation else super().modifier(kind, seen)
