"""The spellings of the dice notation. The browser's `tokens.js` has the same."""

import re
from collections.abc import Iterable

# Scripts that put no spaces between words are left out, so that a formula may touch them.
LETTER = r"[A-Za-z_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u07ff\u1e00-\u1fff]"
WORD_PART = rf"(?:[0-9]|{LETTER})"
WHOLE_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
FUNCTION_NAME = r"(?:floor|ceil|round|min|max)(?=\()"
CLOSERS = {"(": ")", "[": "]"}

SPACE = re.compile(r"\s*")
WORD = re.compile(rf"{LETTER}{WORD_PART}*")
CHECK = re.compile(r"\s*check\s+", re.IGNORECASE)
NUMBER = re.compile(rf"(?:{WHOLE_NUMBER})(?:\.[0-9]+)?")
INTEGER = re.compile(r"[0-9]+(?:,000)*")
FUNCTION = re.compile(FUNCTION_NAME)
OPENER = re.compile(r"[(\[]")
COMMA = re.compile(",")
SIGN = re.compile(r"[-+−–]|±(?=0)")
PLUS_OR_MINUS = re.compile(r"[-+−–]")
COMPARISON = re.compile(r"[<>]=?|[=≥≤]")


class Tokens:
    """The spellings that depend on a game's variables and its usual die."""

    def __init__(self, variables: Iterable[str], die: int | None) -> None:
        self.names = sorted(variables)
        self.die = die
        self.any_name = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True))) or "(?!)"
        name = f"(?:{self.any_name})"
        times = rf"x(?=(?!{LETTER})|{name}|[dD][0-9%]|{FUNCTION_NAME})"
        word_end = rf"(?:(?!{WORD_PART})|(?={times}))"
        lettered = rf"(?:F|w|S[0-9]*)(?:{word_end}|(?=[kd][hl]|cs[<>=]|ro?[0-9<>=]))"
        sided_die = rf"[dD](?=[0-9%(])|d(?={lettered}|{name}{word_end})"
        operand = rf"(?=[0-9(]|{name})"
        self.times_or_divide = re.compile(rf"[×*/÷]|{times}")
        self.variable = re.compile(rf"{name}(?:{word_end}|(?={sided_die}))")
        self.sided_die = re.compile(sided_die)
        self.usual_die = re.compile(rf"[dD]{word_end}")
        self.named_sides = re.compile(rf"%|66(?![0-9])|(?!{name}{word_end}){lettered}")
        self.modifier = re.compile(
            rf"(?P<explode>!)|(?P<keep>[kd][hl])"
            rf"|(?:(?P<reroll>ro?)|(?P<successes>cs))(?P<comparison>{COMPARISON.pattern})?{operand}"
        )
