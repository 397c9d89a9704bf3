"""Names as people type them: addresses, keys, and near misses."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LATIN_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_APOSTROPHE = re.compile(r"['’]")
_ASCII_GAP = re.compile(r"[^a-z0-9]+")
_KEY_GAP = re.compile(r"[\s_-]+")
_MOST_LISTED = 12
_MOST_COMPARED = 200


def slug(name: str) -> str:
    """A name as an address. Latin accents go; other scripts stay, so an address never depends on order."""
    text = _APOSTROPHE.sub("", name.casefold())
    if text.isascii():
        return _ASCII_GAP.sub("-", text).strip("-")
    text = unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()))
    return "-".join("".join(char if unicodedata.category(char)[0] in "LNM" else " " for char in text).split())


def id_of(typed: str) -> str:
    """An id as its author gave it, which may keep its underscores."""
    return "_".join(map(slug, typed.split("_")))


def fold(text: str) -> str:
    """Text without the differences of letter case, spacing and apostrophe that a reader ignores."""
    text = " ".join(text.casefold().split())
    return text if text.isascii() else unicodedata.normalize("NFC", text.replace("’", "'"))


@lru_cache(maxsize=4096)
def key_of(typed: str) -> str:
    """A key as the format spells it: `Max SL` is `max_sl`."""
    return _KEY_GAP.sub("_", typed.strip().lower())


def field_path(typed: str) -> str:
    return ".".join(map(key_of, typed.split(".")))


def label_of(key: str) -> str:
    return _KEY_GAP.sub(" ", key).capitalize()


def quote(text: str) -> str:
    return f"'{text if len(text) <= 60 else text[:59] + '…'}'"


def listing(words: Iterable[str]) -> str:
    shown = list(words)
    return ", ".join(shown[:_MOST_LISTED]) + (", …" if len(shown) > _MOST_LISTED else "")


def nearest(typed: str, known: Iterable[str]) -> list[str]:
    """Up to three of `known` that `typed` may be a slip for, the likeliest first."""
    typed = fold(typed)[:80]
    by_fold = {fold(word): word for word in known}
    candidates = list(by_fold)
    if len(candidates) > _MOST_COMPARED:  # difflib is too slow for thousands of names
        pieces = {*typed, *(typed[at : at + 2] for at in range(len(typed)))}
        candidates.sort(key=lambda word: abs(len(word) - len(typed)) - sum(map(word.__contains__, pieces)))
    return [by_fold[word] for word in difflib.get_close_matches(typed, candidates[:_MOST_COMPARED], 3, 0.65)]


def advice(typed: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown so-and-so"."""
    known = list(known)
    if close := nearest(typed, known):
        return f"Did you mean '{close[0]}'?"
    return f"Use one of: {listing(known)}." if known else "None is declared."
