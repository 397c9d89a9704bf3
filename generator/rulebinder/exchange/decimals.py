"""Columns of numbers as other countries and programs write them: `0,5`, `１２`, `1.2E+04`."""

import re
import unicodedata
from decimal import Decimal

from rulebinder.exchange.lookalikes import Exact
from rulebinder.exchange.records import Upload
from rulebinder.fields.numbers import parse_number
from rulebinder.model.game import Field
from rulebinder.model.names import quote
from rulebinder.model.problem import ContentError

_DECIMAL_COMMA = re.compile(r"[-+−]?(?:(?:\d+|\d{1,3}(?:[. \u00a0\u202f]\d{3})+),(?:\d\d?|\d{4,})|0,\d{3})")
_EXPONENT = re.compile(r"-?[0-9]{1,20}(?:\.[0-9]{1,20})?[eE][-+]?[0-9]{1,2}")
_FULL_WIDTH = re.compile(r"[-+＋－]?[０-９][０-９.,．，]*")
_EITHER = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")


def plain_digits(typed: str) -> str:
    if _EXPONENT.fullmatch(typed):
        return format(Decimal(typed).normalize(), "f")
    return unicodedata.normalize("NFKC", typed) if _FULL_WIDTH.fullmatch(typed) else typed


def read_numbers(upload: Upload, key: str, field: Field | None) -> None:
    """`0,5` can mean only a half. Beside it, `1,300` and `1.300` can each mean two things, and are refused."""
    if field and (field.many or field.type not in ("integer", "number")):
        return
    cells = {record: cell for record in upload.records if isinstance(cell := record.values.get(key), str)}
    cells = {record: plain_digits(cell) for record, cell in cells.items() if type(cell) is not Exact}
    commas = [record for record, cell in cells.items() if _DECIMAL_COMMA.fullmatch(cell)]
    numbers = [cell for cell in cells.values() if parse_number(cell) is not None]
    if not field and 2 * (len(commas) + len(numbers)) <= len(cells):
        return
    # Among whole numbers, 1.300 may well be thirteen hundred.
    dotted_only = not any("." in cell and not _EITHER.fullmatch(cell) for cell in numbers)
    problems = [
        upload.problem(
            record.line,
            f"{quote(cell)} may be a whole number or a decimal. Write {cell[:-4]}{cell[-3:]}, or {_decimal(cell)}.",
            upload.columns.get(key, 1),
        )
        for record, cell in cells.items()
        if _EITHER.fullmatch(cell) and (commas or ("." in cell and dotted_only))
    ]
    if problems:
        raise ContentError(problems)
    for record, cell in cells.items():
        record.values[key] = re.sub(r"[.\s]", "", cell).replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell


def _decimal(cell: str) -> str:
    digits = cell[-3:].rstrip("0") or "0"
    return f"{cell[:-4]}.{digits}{'0' * (len(digits) == 3)}"
