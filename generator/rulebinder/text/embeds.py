"""What a `![[...]]` line on a rules page stands for."""

import re

from rulebinder.model.game import Field, Kind
from rulebinder.model.names import advice, key_of, quote
from rulebinder.model.rules import Calculator, Condition, Embed, ListEmbed
from rulebinder.text.reading import Vocabulary
from rulebinder.text.targets import LinkError

_CONDITION = re.compile(r'\s*(\w+)\s*(<=|>=|[:=<>])\s*(?:"([^"]*)"|([^\s"]+))')


def read_embed(typed: str, vocabulary: Vocabulary) -> Embed:
    """Raises LinkError."""
    target, _, columns = (part.strip() for part in typed.partition("|"))
    head, _, names = target.partition(":")
    if head.strip().lower() == "calculator":
        return _calculator(names, vocabulary)
    head, _, query = target.partition(" ")
    kind = vocabulary.game.kinds.get(head.lower())
    if kind is None or (query and not _CONDITION.match(query)):
        return vocabulary.targets.entry(target)
    shown = [_field(kind, key) for key in columns.split(",") if key_of(key) not in ("", "name")]
    return ListEmbed(kind, _conditions(query, kind), shown if columns else kind.columns)


def _calculator(names: str, vocabulary: Vocabulary) -> Calculator:
    declared = vocabulary.game.variables
    wanted = names.replace(",", " ").split()
    for name in wanted or [""]:
        if name not in declared:
            raise LinkError(f"game.yaml has no variable {quote(name)}. {advice(name, declared)}")
    return Calculator([declared[name] for name in wanted])


def _conditions(query: str, kind: Kind) -> list[Condition]:
    conditions, done = [], 0
    while query[done:].strip():
        found = _CONDITION.match(query, done)
        if not found:
            raise LinkError(
                f'cannot read {quote(query[done:].strip())}. Write field:value, field:"two words" or field<5.'
            )
        conditions.append(Condition(_field(kind, found[1]), found[2], found[3] or found[4] or ""))
        done = found.end()
    return conditions


def _field(kind: Kind, typed: str) -> Field:
    if key_of(typed) not in kind.fields:
        raise LinkError(f"{kind.id} have no field {quote(typed.strip())}. {advice(typed, kind.fields)}")
    return kind.fields[key_of(typed)]
