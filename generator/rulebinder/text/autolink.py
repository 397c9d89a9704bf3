"""Finds the terms that link to their definitions on their own."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from rulebinder.model.entry import Entry
from rulebinder.model.names import fold

_END = ""
_LENIENT = {" ": r"\s+", "'": "['’]"}


class Terms:
    """A term that two entries claim links to neither."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._owners: dict[str, tuple[str, Entry] | None] = {}
        trie: dict[str, Any] = {}
        for entry in entries:
            for term in entry.terms:
                claim = self._owners.setdefault(fold(term), (term, entry))
                if claim and claim[1] is not entry:
                    self._owners[fold(term)] = None
                node = trie
                for char in " ".join(_lower(term).replace("’", "'").split()):
                    node = node.setdefault(char, {})
                node[_END] = {}
        self._pattern = re.compile(rf"[^\w-]({_alternatives(trie)})(?!-?\w)") if trie else None

    def find(self, text: str) -> Iterator[tuple[int, int, Entry]]:
        # Matching the gap before a term in lower-case text is several times quicker than a lookbehind and IGNORECASE.
        for found in self._pattern.finditer(f" {_lower(text)}") if self._pattern else ():
            start, end = found.start(), found.end() - 1
            if claim := self._owners.get(fold(text[start:end])):
                term, entry = claim
                if not term.isupper() or text[start:end].isupper():
                    yield start, end, entry


def _lower(text: str) -> str:
    return text.replace("İ", "i").lower()  # the one letter that would grow, and shift every offset after it


def _alternatives(node: dict[str, Any]) -> str:
    """A pattern shaped like the trie, so that a scan costs no more for 2,000 terms than for 20. The longest wins."""
    branches = [(_LENIENT.get(char) or re.escape(char)) + _alternatives(rest) for char, rest in node.items() if char]
    if not branches or (len(branches) == 1 and _END not in node):
        return "".join(branches)
    return f"(?:{'|'.join(branches)}){'?' if _END in node else ''}"
