"""The limits of a formula and the words for its faults. The browser's `faults.js` has the same."""

from collections.abc import Sequence

MAX_LENGTH = 500
MAX_DEPTH = 20
MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_NUMBER = 1_000_000_000_000

MESSAGES = {
    "empty": "The formula is empty. Write one such as 2d6+3.",
    "long": "The formula is over 500 characters long. Shorten it.",
    "deep": "Brackets go more than 20 deep. Remove some.",
    "missing": 'A number, die or variable is missing after "{}". Add one.',
    "unexpected": '"{}" does not belong here. Remove it, or join the parts with +, -, × or ÷.',
    "unclosed": 'This bracket is never closed. Add "{}".',
    "unopened": "This bracket was never opened. Open it or remove it.",
    "unknown": '"{}" is not a variable of this game. {}',
    "one value": "{0} takes one value, as in {0}(7/2).",
    "two values": "{0} takes two or more values, as in {0}(1, 100). Put a space after each comma.",
    "large": "This number is over 1,000,000,000,000. Use a smaller one.",
    "zero": "This divides by zero. Divide by something else.",
    "no die": "This game has no usual die. Give the number of sides, as in 2d6.",
    "count": "Roll a whole number of dice, up to 1,000.",
    "sides": "A die has a whole number of sides, from 1 to 1,000,000.",
    "fixed": "Dice cannot stand here. Use a number or a variable.",
    "plain": '"{}" works only on numbered dice, such as 4d6. Remove it.',
    "twice": '"{}" repeats a rule that these dice already have. Remove one.',
    "endless": "These dice would roll again for ever. Leave a face that stops them.",
    "sign": "A formula takes one sign die with an even number of sides, as in dS6+2d6.",
}


class FormulaError(ValueError):
    """A fault in a formula. `offset` is its place in the string that was parsed or searched."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


def fault(kind: str, offset: int, *words: str) -> FormulaError:
    return FormulaError(MESSAGES[kind].format(*words), offset)


def near_misses(word: str, names: Sequence[str]) -> list[str]:
    """The names that differ from the word in letter case alone, or else by one slip."""
    same = [name for name in names if name.lower() == word.lower()]
    return same or [name for name in names if _one_slip_apart(name.lower(), word.lower())]


def unknown_variable(word: str, offset: int, names: Sequence[str]) -> FormulaError:
    if near := near_misses(word, names):
        advice = f"Did you mean {' or '.join(near)}?"
    else:
        advice = f"Use one of {', '.join(names)}." if names else "Use a number."
    return fault("unknown", offset, word, advice)


def _one_slip_apart(first: str, second: str) -> bool:
    """Whether one letter is changed, added, lost, or swapped with the next."""
    same = next((place for place, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), None)
    if same is None:
        return abs(len(first) - len(second)) <= 1
    first, second = first[same:], second[same:]
    return first[1:] in (second[1:], second) or first in (second[1:], second[1::-1] + second[2:])
