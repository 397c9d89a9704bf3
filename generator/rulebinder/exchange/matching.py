"""Finds the id of each record: that of the entry which it updates, or a new one."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from rulebinder.exchange.records import Record, Upload, Values, as_list
from rulebinder.exchange.spelling import respelt_fields
from rulebinder.model.game import Field
from rulebinder.model.names import id_of, listing, quote, slug
from rulebinder.model.problem import ContentError

_MOST_NAMESAKES = 50


class Matcher:
    def __init__(self, upload: Upload, existing: dict[str, Values], fields: dict[str, Field]) -> None:
        self.upload = upload
        self.existing = existing
        self.fields = fields
        self.addresses = {slug(str(old)): id for id, raw in existing.items() for old in as_list(raw.get("former_ids"))}
        self.addresses |= {id: id for id in existing}
        self.ids: dict[Record, str] = {}
        self.taken: dict[str, Record] = {}
        self.namesakes: dict[str, list[Record]] = defaultdict(list)  # records without an id, by their name's slug

    def match(self) -> dict[str, Record]:
        """The records by id, in the order of the file."""
        self._by_id()
        unclaimed = defaultdict(list)
        for id, raw in self.existing.items():
            if id not in self.taken:
                unclaimed[slug(str(raw.get("name")))].append(id)
        for name, records in self.namesakes.items():
            if max(len(records), len(unclaimed[name])) > _MOST_NAMESAKES or not name:
                fault = f"over {_MOST_NAMESAKES} entries have this name" if name else "this name has no letter or digit"
                raise self.upload.refusal(records[0].line, f"{fault}. Add a column 'id' to give each an address.")
            records[:] = self._without_repeats(records)
            self._pair(records, unclaimed[name])
        for name, records in self.namesakes.items():
            for record in records:
                if record not in self.ids:
                    self._by_address(name, record, records)
        return {self.ids[record]: record for record in self.upload.records if record in self.ids}

    def _claim(self, id: str, record: Record) -> None:
        self.ids[record], self.taken[id] = id, record

    def _by_id(self) -> None:
        problems = []
        for record in self.upload.records:
            typed, name = record.values.pop("id", None), record.values.get("name")
            id = id_of(typed) if typed else ""
            id = self.addresses.get(id, id)
            if not name and id not in self.existing:
                problems.append(self.upload.problem(record.line, "this row has no name. Give it one, or delete it."))
            elif id in self.taken:
                message = f"line {self.taken[id].line} has the id {quote(id)} too. Give each its own."
                problems.append(self.upload.problem(record.line, message, self.upload.columns.get("id", 1)))
            elif id:
                self._claim(id, record)
            else:
                self.namesakes[slug(str(name))].append(record)
        if problems:
            raise ContentError(problems)

    def _without_repeats(self, records: list[Record]) -> list[Record]:
        kept: list[Record] = []
        for record in records:
            if same := next((other for other in kept if other.values == record.values), None):
                self.upload.notes.append(f"Left out line {record.line}, which repeats line {same.line}.")
            else:
                kept.append(record)
        return kept

    def _pair(self, records: list[Record], candidates: list[str]) -> None:
        """Among entries of one name, each record takes the one that it has most in common with."""
        if len(records) == len(candidates) == 1:
            self._claim(candidates[0], records[0])
            return
        olds = {id: respelt_fields(self.existing[id], self.fields) for id in candidates}
        scores = [
            (sum(olds[id].get(key) == value for key, value in record.values.items()), record, id)
            for record in records
            for id in candidates
        ]
        while scores:
            best, record, id = max(scores, key=lambda score: score[0])
            if sum(score == best and (rival is record or other == id) for score, rival, other in scores) > 1:
                message = f"several entries or rows have this name. Add a column 'id' with: {listing(candidates)}."
                raise self.upload.refusal(record.line, message)
            self._claim(id, record)
            scores = [score for score in scores if score[1] is not record and score[2] != id]

    def _by_address(self, name: str, record: Record, namesakes: list[Record]) -> None:
        id = self.addresses.get(name, name)
        if len(namesakes) == 1 and id not in self.taken:
            if id in self.existing:  # the entry was renamed in the pack, which is no reason to rename it back
                del record.values["name"]
        else:
            new_ids = _new_ids(name, record, namesakes)
            id = next(id for id in new_ids if not (id in self.taken or id in self.addresses or id in self.namesakes))
            self.upload.notes.append(f"Line {record.line} shares its name with another entry. Its id is {quote(id)}.")
        self._claim(id, record)


def _new_ids(name: str, record: Record, namesakes: list[Record]) -> Iterator[str]:
    """An id from a value that tells the namesakes apart does not depend on their order."""
    for key in record.values:
        values = [other.values.get(key) for other in namesakes]
        short = {slug(value) for value in values if isinstance(value, str) and len(value) <= 24} - {""}
        if key != "name" and len(short) == len(values):
            yield f"{name}-{slug(record.values[key])}"
    yield from (f"{name}-{number}" for number in count(1))
