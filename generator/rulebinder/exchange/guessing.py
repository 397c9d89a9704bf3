"""Proposes a field's type from its values, and a kind's layout from its fields. Proposals are game.yaml's text."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from rulebinder.exchange.cells import split
from rulebinder.exchange.records import as_list
from rulebinder.exchange.spelling import TICKS
from rulebinder.fields.numbers import parse_integer, parse_number
from rulebinder.fields.words import TRUTH
from rulebinder.model.entry import HOLES
from rulebinder.model.game import Game
from rulebinder.model.names import fold, slug
from rulebinder.text.formulas import FormulaError, Notation

Spec = dict[str, Any]

NUMERIC = ("integer", "number", "formula")

_MOST_CHOICES = 24
_MOST_WORDS = 3  # in place of a number
_LONGEST_STRING = 100
_PROSE_KEY = re.compile(r"desc|effect|text|summary|definition|details|notes|rules")
_MARKUP = re.compile(r"\n|\[\[|\*\*|\b\d*d\d+\b")
_WITH_UNIT = re.compile(r"(.*\d) ?([^\W\d][\w.]{0,11}|%)")
_CODE = re.compile(r"0\d+")
_NAME = r"([A-Z]{2,4})"
_VARIABLE = re.compile(rf"\b\d*d\d+ ?[-+−] ?{_NAME}\b|\b{_NAME} ?[×*] ?\d|\({_NAME} ?[-+−] ?\d+\)d\d|\b{_NAME}d\d+\b")


def variables_in(value: Any) -> Iterable[str]:
    """The words that formulas use as numbers, as `STR` in `2d6+STR`."""
    if isinstance(value, str):
        return [found[found.lastindex or 0] for found in _VARIABLE.finditer(value)]
    inner = value.values() if isinstance(value, dict) else value or ()
    return [name for item in inner for name in variables_in(item)]


class Guesser:
    def __init__(self, game: Game | None, notation: Notation) -> None:
        self.notation = notation
        self.names = {
            kind.id: Counter(fold(entry.name) for entry in kind.entries.values())
            for kind in (game.kinds.values() if game else ())
        }

    def field(self, key: str, values: list[Any], from_cells: bool) -> Spec:
        """`values` are each entry's text or list of texts."""
        texts = [text for value in values for text in as_list(value) if fold(text) not in HOLES]
        if any(isinstance(value, list) for value in values):
            spec = self._scalar(key, texts)
            return spec if spec["type"] == "text" else spec | {"many": "true"}
        spec = self._scalar(key, texts)
        if from_cells and spec["type"] in ("string", "choice"):
            parts = [part for text in texts for part in split(text)]
            if len(parts) > len(texts) and all(len(part.split()) <= 3 for part in parts):
                listed = self._scalar(key, parts)
                if listed["type"] == "link" or (listed["type"] == "choice" and _recombine(texts, parts)):
                    return listed | {"many": "true"}
        return spec

    def _scalar(self, key: str, texts: list[str]) -> Spec:
        counts = Counter(texts)
        if not counts:
            return {"type": "string"}
        lower = {text.lower() for text in counts}
        if lower <= {*TRUTH, *TICKS} - {"0", "1"} and not lower >= {"x", "y"}:
            return {"type": "boolean"}
        if spec := _numeric(counts) or self._formula(counts) or self._link(key, counts):
            return spec
        longest = max(map(len, counts))
        sentences = sum(count for text, count in counts.items() if text[-1] in ".!?。" and text.count(" ") >= 3)
        if _PROSE_KEY.match(key) or 2 * sentences > len(texts) or any(map(_MARKUP.search, counts)):
            return {"type": "text"}
        choices = _spellings(counts)
        repeats = len(choices) <= _MOST_CHOICES and len(texts) >= max(4, 2 * len(choices))
        if repeats and key != "name" and longest <= _LONGEST_STRING:
            return {"type": "choice", "values": choices}
        is_long = sum(map(len, texts)) > len(texts) * _LONGEST_STRING // 2 and longest > _LONGEST_STRING
        return {"type": "text" if is_long else "string"}

    def _formula(self, counts: Counter[str]) -> Spec | None:
        words, rolled = Counter[str](), False
        for text, count in counts.items():
            try:
                formula = self.notation.parse(text)
                rolled = rolled or formula.has_dice or (bool(formula.variables) and not text.isalpha())
            except FormulaError:
                words[text] = count
                if len(words) > 3 * _MOST_WORDS:
                    return None
        return _with_words({"type": "formula"}, words, counts) if rolled else None

    def _link(self, key: str, counts: Counter[str]) -> Spec | None:
        for kind, names in self.names.items():
            is_sure = len(counts) > 2 or kind.startswith(slug(key))
            if is_sure and all(names[fold(text)] == 1 for text in counts):
                return {"type": "link", "to": kind}
        return None


def _recombine(texts: list[str], parts: list[str]) -> bool:
    """Whether a part turns up in different cells. One that never does is just a phrase with a comma."""
    return sum(len(split(text)) for text in set(map(fold, texts))) > len(set(map(fold, parts)))


def _numeric(counts: Counter[str]) -> Spec | None:
    with_unit = {text: found for text in counts if (found := _WITH_UNIT.fullmatch(text))}
    units = {found[2] for found in with_unit.values()}
    unit = units.pop() if len(units) == 1 and 2 * len(with_unit) > len(counts) else ""
    if re.fullmatch(r"[dD]\d*|st|nd|rd|th", unit):
        unit = ""
    digits = {text: with_unit[text][1] if unit and text in with_unit else text for text in counts}
    numbers = [typed for typed in digits.values() if parse_number(typed) is not None]
    if not numbers or any(map(_CODE.fullmatch, numbers)):
        return None
    spec: Spec = {"type": "integer" if all(parse_integer(typed) is not None for typed in numbers) else "number"}
    spec |= {"unit": unit} if unit else {}
    spec |= {"signed": "true"} if any(typed[0] in "+±" for typed in numbers) else {}
    words = Counter({text: count for text, count in counts.items() if parse_number(digits[text]) is None})
    return _with_words(spec, words, counts)


def few_non_numbers(texts: list[str]) -> list[str]:
    """What spoils a column that is mostly numbers."""
    odd = [text for text in texts if parse_number(text) is None]
    return list(dict.fromkeys(odd)) if 2 * len(odd) < len(texts) else []


def _with_words(spec: Spec, words: Counter[str], counts: Counter[str]) -> Spec | None:
    """The spec, if the values that do not fit it are a few words such as "Varies"."""
    spellings = _spellings(words)
    if len(spellings) > _MOST_WORDS or 2 * words.total() > counts.total():
        return None
    if any(len(word) > 24 or re.search(r"\d", word) for word in spellings):
        return None
    return spec | {"or": spellings} if spellings else spec


def _spellings(counts: Counter[str]) -> list[str]:
    """Each value once, as it is most often typed: in the order they first appear, but amounts by size."""
    best: dict[str, str] = {}
    for text, count in counts.items():
        known = best.setdefault(fold(text), text)
        if (count, text.istitle()) > (counts[known], known.istitle()):
            best[fold(text)] = text
    units: dict[str, int] = {}

    def rank(text: str) -> tuple[int, int]:
        unit = re.sub(r"\d+|s\b", "", text)
        return units.setdefault(unit, len(units)), int(found[0]) if (found := re.search(r"\d{1,9}", text)) else 0

    return sorted(best.values(), key=rank)


def line_for(fields: dict[str, Spec], groups: list[dict[str, Any]]) -> str:
    """A `show` line for a group that is an amount of something, such as 15 gp or 2d6 fire."""
    usual = [key for key in fields if 2 * sum(group.get(key) is not None for group in groups) > len(groups)]
    single = [key for key in usual if "many" not in fields[key]]
    amounts = [key for key in single if fields[key]["type"] in NUMERIC]
    things = [key for key in single if fields[key]["type"] in ("choice", "string", "link") and key != "name"]
    return f"{{{amounts[0]}}} {{{things[0]}}}" if len(usual) == 2 and len(amounts) == len(things) == 1 else ""


def layout_for(fields: dict[str, Spec], rows: list[dict[str, Any]]) -> Spec:
    """The subtitle says what sort of thing an entry is. The list has the short fields that most entries fill."""
    filled = {key: [row[key] for row in rows if row.get(key) is not None] for key in fields}
    short = [
        key
        for key, spec in fields.items()
        if (spec["type"] not in ("text", "group", "table") or "show" in spec) and 3 * len(filled[key]) >= len(rows)
    ]

    def is_sort(key: str) -> bool:
        spec = fields[key]
        is_word = spec["type"] in ("choice", "link") and not re.search(r"\d", "".join(spec.get("values", ())))
        return is_word and "many" not in spec and 10 * len(filled[key]) >= 9 * len(rows)

    def rank(key: str) -> int:
        spec = fields[key]
        if re.search(r"level|rank|tier|rating|cost|price", key) or key in subtitle[:2]:
            return 0
        return 2 if spec["type"] == "boolean" or "many" in spec else 1

    subtitle = [key for key in short if is_sort(key)][:3]
    columns = sorted(short, key=rank)[:6] or [key for key, spec in fields.items() if spec["type"] == "text"][:1]
    return {key: keys for key, keys in [("subtitle", subtitle), ("list", columns)] if keys}
