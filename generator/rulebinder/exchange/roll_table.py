"""A sheet that is itself a table, with a row for each result, as one entry of `tables`."""

import re

from rulebinder.exchange.headings import key_for
from rulebinder.exchange.records import Record, Upload, Values
from rulebinder.exchange.roles import headings_of
from rulebinder.fields.base import BadValueError
from rulebinder.fields.totals import parse_totals
from rulebinder.model.names import fold, key_of, label_of, quote

_DICE_HEADING = re.compile(r"(?:roll\W*)?(\d*d(?:\d+|%)(?:[-+]\d+)?)\W*(?:roll)?|roll|dice|die", re.IGNORECASE)
_PERCENTILE = list(range(1, 101))
_USUAL_DICE = {(2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66", (2, 8): "2d4", (2, 16): "2d8", (2, 20): "2d10"}


def is_one_table(upload: Upload) -> bool:
    keys = set(map(key_of, headings_of(upload)))
    return not keys & {"rows", "id"}


def as_one_table(upload: Upload, dice_by_name: dict[str, str]) -> None:
    """`dice_by_name` has the dice of the tables that the game has already."""
    headings = headings_of(upload)
    name = upload.title or label_of(upload.path.stem)
    rolled = next(filter(None, map(_DICE_HEADING.fullmatch, headings)), None)
    keys = {heading: "roll" if rolled and heading == rolled[0] else key_for(heading) for heading in headings}
    if len(set(keys.values())) < len(keys) or "then" in keys.values():
        raise upload.refusal(1, "give each column a heading of its own, other than 'then'.")
    table: Values = {"name": name}
    if rolled:
        known = rolled[1] or dice_by_name.get(fold(name))
        table["roll"] = known or _dice_of(upload, rolled[0])
    columns = {key: heading or None for heading, key in keys.items() if key not in ("roll", "again")}
    table["columns"] = None if list(columns) == ["result"] else columns
    table["rows"] = [{keys[heading]: cell for heading, cell in r.values.items() if cell} for r in upload.records]
    upload.notes.append(f"Read the file as one table, {quote(name)}. A title above the headings gives its name.")
    upload.records, upload.columns = [Record(upload.records[0].line, table)], {}


def _dice_of(upload: Upload, heading: str) -> str:
    ends = []
    for record in upload.records:
        try:
            if typed := record.values.get(heading):
                ends += [end for span in parse_totals(str(typed), _PERCENTILE).spans for end in span]
        except BadValueError as error:
            raise upload.refusal(record.line, str(error), upload.columns.get(heading, 1)) from None
    if ends and None not in ends:
        low, high = min(filter(None, ends), default=0), max(filter(None, ends), default=0)
        if dice := f"1d{high}" if low == 1 else _USUAL_DICE.get((low, high)):
            upload.notes.append(f"The rolls run from {low} to {high}, so the table's dice are {dice}.")
            return dice
    raise upload.refusal(1, f"the rolls do not tell the dice. Head the column {quote(heading)} with them, as in 2d6.")
