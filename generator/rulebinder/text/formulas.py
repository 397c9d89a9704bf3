"""Finds formulas in text and checks them. Only the browser works them out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from rulebinder.text import formula_tokens as token
from rulebinder.text.formula_faults import MAX_DEPTH, MAX_LENGTH, FormulaError, fault
from rulebinder.text.formula_parser import Parser
from rulebinder.text.formula_prose import Brackets, ProseParser
from rulebinder.text.formula_totals import sum_totals

__all__ = ["Formula", "FormulaError", "Notation"]

_DIE_HINT = re.compile(r"[dD](?:[0-9%(]|(?<=[0-9)\]].)|[FSw](?<!\w..))")
_CHECK_BEFORE = re.compile(r"\bcheck\s+$", re.IGNORECASE)
_FACTOR_BEFORE = re.compile(r"[×*÷]\s?$")
_PLAIN_NUMBER = re.compile(r"[0-9.,]+\s?[-+−–]")
# A run with no spaces, followed by the end or by a word that cannot be the times sign "x".
_ALONE = re.compile(r"(?:[\w+×]|\([\w+×]{1,20}\)){1,30}+(?<![+×xX])(?=[.,;]?(?:\s{1,3}[a-wyzA-WYZ]|\s{0,3}\Z))")


@dataclass(frozen=True)
class Formula:
    """A sound formula. `source` is as written, without the leading word "check"."""

    source: str
    has_dice: bool
    variables: frozenset[str]
    is_check: bool


class Notation:
    """The dice notation of one game, given its variables and the sides of its usual die."""

    def __init__(self, variables: Iterable[str], die: int | None) -> None:
        self._tokens = token.Tokens(variables, die)
        self._parsed: dict[str, Formula] = {}
        self._word = cache(self._read_word)
        self._name_hint = re.compile(self._tokens.any_name)
        self._start = re.compile(
            rf"(?<!{token.WORD_PART})(?<![0-9]\.)(?<![)\]])"
            rf"(?:[0-9]|[(\[](?![(\[]{{{MAX_DEPTH}}})|[-−–](?<!\S.)(?=[0-9.,]{{1,20}}\s?[-+−–])|{self._tokens.sided_die.pattern}"
            rf"|{self._tokens.any_name}|{token.FUNCTION_NAME}|[A-Z]{{2,20}}\s?[×*÷])"
        )

    def parse(self, source: str) -> Formula:
        """Check a whole formula, or raise `FormulaError`. A plain number or a lone variable is one."""
        if source not in self._parsed:
            if len(source) > MAX_LENGTH:
                raise fault("long", MAX_LENGTH)
            check = token.CHECK.match(source)
            parser = Parser(self._tokens, source, check.end() if check else 0)
            parser.read_all()
            self._parsed[source] = _formula(source[parser.start :].strip(), parser, check is not None)
        return self._parsed[source]

    def find(self, text: str, lone: frozenset[str] = frozenset()) -> Iterator[tuple[int, int, Formula | FormulaError]]:
        """Yield the start and end of each formula in plain prose, with the formula or its fault.

        A formula has a die, or a variable with an operator, or is just one of the variables in `lone`.
        A fault is yielded only for what is clearly meant as a formula, and its offset counts from the text's start.
        """
        if not self._name_hint.search(text) and not _DIE_HINT.search(text):
            return
        brackets: Brackets | None = None
        at = 0
        while candidate := self._start.search(text, at):
            start, at = candidate.start(), candidate.start() + 1
            if _PLAIN_NUMBER.match(text, start, start + 24) and _ends_with(_FACTOR_BEFORE, text, start):
                continue  # The 2 of "level×2+1d6" belongs to the words before it.
            found: Formula | FormulaError | None
            if (word := _ALONE.match(text, start)) and (known := self._word(word[0], lone)):
                at, found = start + known[0], known[1]
            else:
                at, found = self._read(text, start, brackets := brackets or Brackets(text), lone)
            if isinstance(found, Formula) and found.has_dice and _ends_with(_CHECK_BEFORE, text, start):
                found = replace(found, is_check=True)
            if found:
                yield start, at, found

    def _read_word(self, word: str, lone: frozenset[str]) -> tuple[int, Formula | None] | None:
        """Books repeat their formulas, so one that nothing around it can change is read once. None for a fault."""
        end, found = self._read(word, 0, Brackets(word), lone)
        return None if isinstance(found, FormulaError) else (end, found)

    def _read(
        self, text: str, start: int, brackets: Brackets, lone: frozenset[str]
    ) -> tuple[int, Formula | FormulaError | None]:
        """Where to look next, and what starts at `start`."""
        parser = ProseParser(self._tokens, text, start, brackets)
        try:
            parser.read()
        except FormulaError:
            return start + 1, None
        source = text[start : parser.at]
        if _is_one_bracket(source) and not parser.faults:
            return start + 1, None  # The brackets belong to the sentence.
        if not parser.is_formula(lone):
            return parser.at, None
        if parser.faults:
            return parser.at, parser.faults[0]
        if len(source) > MAX_LENGTH:
            return parser.at, fault("long", start + MAX_LENGTH)
        return parser.at, _formula(source, parser, is_check=False)

    def totals(self, source: str) -> frozenset[int] | None:
        """Every total of a sum of plain dice and whole numbers. None for other formulas, or over 10,000 totals."""
        return sum_totals(source.strip(), self._tokens.die)


def _formula(source: str, parser: Parser, is_check: bool) -> Formula:
    return Formula(source, bool(parser.dice), frozenset(parser.variables), is_check)


def _ends_with(pattern: re.Pattern[str], text: str, end: int) -> bool:
    return pattern.search(text, max(0, end - 12), end) is not None


def _is_one_bracket(source: str) -> bool:
    depth = 0
    for place, character in enumerate(source, 1):
        depth += (character in "([") - (character in ")]")
        if depth == 0:
            return place == len(source) > 1
    return False
