"""The totals that a sum of plain dice can give, for checking that a table's rows cover them."""

import re

from rulebinder.text.formula_faults import MAX_DICE, MAX_LENGTH
from rulebinder.text.formula_tokens import WHOLE_NUMBER

MAX_TOTALS = 10_000

_TERM = re.compile(
    rf"\s*(?P<sign>[-+−–]|^)\s*"
    rf"(?:(?P<count>[0-9]*)(?P<die>[dD])(?P<sides>%|[0-9]*)|(?P<number>{WHOLE_NUMBER}))\s*"
)
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def sum_totals(source: str, die: int | None) -> frozenset[int] | None:
    if not source or len(source) > MAX_LENGTH:
        return None
    # Bit n of `reached` stands for the total `lowest + n`.
    lowest, reached, at = 0, 1, 0
    while at < len(source):
        if not (term := _TERM.match(source, at)):
            return None
        at = term.end()
        sign = 1 if term["sign"] in "+" else -1
        if term["number"]:
            lowest += sign * int(term["number"].replace(",", ""))
            continue
        count = int(term["count"] or 1)
        sides = 100 if term["sides"] == "%" else int(term["sides"] or (term["count"] and die) or 0)
        if not 1 <= sides <= MAX_TOTALS or count > MAX_DICE:
            return None
        faces = sorted(sign * face for face in (_D66 if term["sides"] == "66" else range(1, sides + 1)))
        for _ in range(count):
            lowest += faces[0]
            before, reached = reached, 0
            for face in faces:
                reached |= before << (face - faces[0])
            if reached.bit_count() > MAX_TOTALS:
                return None
    return frozenset(lowest + step for step in range(reached.bit_length()) if reached >> step & 1)
