"""Columns of numbers that are written with a decimal comma."""

import re

from rulebinder.fields.numbers import parse_number
from rulebinder.model.game import Field
from rulebinder.model.names import quote
from rulebinder.model.problem import ContentError

from .lookalikes import Exact
from .records import Upload

_DECIMAL_COMMA = re.compile(r"[-+−]?(?:(?:\d+|\d{1,3}(?:[. \u00a0\u202f]\d{3})+),(?:\d\d?|\d{4,})|0,\d{3})")
_EITHER = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")


def read_decimal_commas(upload: Upload, key: str, field: Field | None) -> None:
    """`0,5` can mean only a half. Beside it, `1,300` and `1.300` can each mean two things, and are refused."""
    if field and (field.many or field.type not in ("integer", "number")):
        return
    cells = {record: cell for record in upload.records if isinstance(cell := record.values.get(key), str)}
    cells = {record: cell for record, cell in cells.items() if type(cell) is not Exact}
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
    for record in commas:
        record.values[key] = re.sub(r"[.\s]", "", cells[record]).replace(",", ".")


def _decimal(cell: str) -> str:
    digits = cell[-3:].rstrip("0") or "0"
    return f"{cell[:-4]}.{digits}{'0' * (len(digits) == 3)}"
