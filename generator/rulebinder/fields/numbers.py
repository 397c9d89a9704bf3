"""The types that hold numbers: integer, number, formula and check."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Self

from rulebinder.fields.base import SCALAR, BadValueError, FieldType, any_case, with_unit
from rulebinder.model.game import Field
from rulebinder.model.names import listing, quote
from rulebinder.resources import Schema
from rulebinder.text.formulas import Formula, FormulaError
from rulebinder.text.markdown import escape
from rulebinder.text.markup import formula_html
from rulebinder.text.reading import KeyPath, Reading

_SIGN = r"([+\-−–±]?) ?"
_WHOLE = r"(?:[1-9][0-9]{0,2}(?:[, \u00a0\u202f][0-9]{3}){1,4}|[0-9]{1,15})"
_INTEGER = rf"{_SIGN}({_WHOLE}(?:\.0{{1,2}})?)"  # not .000, which is a thousand in much of the world
_NUMBER = rf"{_SIGN}({_WHOLE}(?:\.[0-9]{{1,20}})?|\.[0-9]{{1,20}}|[0-9]{{1,9}}/[1-9][0-9]{{0,8}})"
_ANY_NUMBER = re.compile(_NUMBER)
_ANY_INTEGER = re.compile(_INTEGER)
_GROUPING = re.compile(r"[,\s]")


class Quantity(float):
    """A number that is not whole, or was not typed as such. It shows as typed: `1/8`, `1.10`."""

    typed: str

    def __new__(cls, value: float, typed: str) -> Self:
        quantity = super().__new__(cls, value)
        quantity.typed = typed
        return quantity


def parse_number(typed: str) -> int | Quantity | None:
    """A number as books print it, or None."""
    found = _ANY_NUMBER.fullmatch(typed)
    if not found:
        return None
    digits, sign = _GROUPING.sub("", found[2]), -1 if found[1] in ("-", "−", "–") else 1
    if found[1] == "±" and Fraction(digits):
        return None
    return sign * int(digits) if digits.isdigit() else Quantity(sign * float(Fraction(digits)), found[2])


def parse_integer(typed: str) -> int | None:
    if len(typed) < 10 and typed.isdigit() and typed.isascii():
        return int(typed)
    number = parse_number(typed) if _ANY_INTEGER.fullmatch(typed) else None
    return None if number is None else int(number)


def _without_unit(raw: str, field: Field) -> str:
    return raw[: -len(field.unit)].rstrip() if field.unit and raw.lower().endswith(field.unit.lower()) else raw


class NumberType(FieldType):
    takes = "a number, such as 12, 0.5 or 1/8"
    options = frozenset(["unit", "signed"])
    facet = "range"
    pattern = _NUMBER

    def parse(self, typed: str) -> float | None:
        return parse_number(typed)

    def read(self, raw: str, field: Field, reading: Reading, path: KeyPath) -> float:
        number = self.parse(_without_unit(raw, field))
        if number is None:
            words = f", or: {listing(field.words.values())}" if field.words else ""
            comma = " Write decimals with a point." if re.fullmatch(r"-?\d+,\d\d?", raw) else ""
            raise BadValueError(f"{quote(raw)} does not fit. This field takes {self.takes}{words}.{comma}")
        return number

    def schema(self, field: Field) -> Schema:
        unit = rf"(?:\s*{any_case(field.unit)})?" if field.unit else ""
        return {"type": ["string", "number"], "pattern": self.pattern + unit}

    def plain(self, value: float, field: Field) -> str:
        sign = "−" if value < 0 else "" if not field.signed else "+" if value else "±"
        digits = value.typed if isinstance(value, Quantity) else f"{abs(value):,}"
        return with_unit(sign + digits, field)

    def sort_key(self, value: float, field: Field) -> float:
        return value


class IntegerType(NumberType):
    takes = "a whole number, such as 12 or -2"
    pattern = _INTEGER

    def parse(self, typed: str) -> float | None:
        return parse_integer(typed)

    def schema(self, field: Field) -> Schema:
        return super().schema(field) | {"type": ["string", "integer"]}


class FormulaType(FieldType):
    takes = "a number or a formula, such as 2d6+3"
    options = frozenset(["unit"])
    facet = "range"

    def read(self, raw: str, field: Field, reading: Reading, path: KeyPath) -> Formula:
        try:
            return reading.use(reading.vocabulary.notation.parse(_without_unit(raw, field)))
        except FormulaError as error:
            raise BadValueError(f"cannot read the formula {quote(raw)}: {error}") from None

    def schema(self, field: Field) -> Schema:
        return {"type": SCALAR[:2]}

    def plain(self, value: Formula, field: Field) -> str:
        return with_unit(value.source, field)

    def html(self, value: Formula, field: Field) -> str:
        return formula_html(value) + escape(with_unit("", field))

    def data(self, value: Formula, field: Field) -> str:
        return f"check {value.source}" if value.is_check else value.source

    def sort_key(self, value: Formula, field: Field) -> float | str:
        """A plain number, or else the formula: only the browser works out a mean."""
        number = parse_number(value.source)
        return value.source if number is None else number


class CheckType(FormulaType):
    def read(self, raw: str, field: Field, reading: Reading, path: KeyPath) -> Formula:
        return replace(super().read(raw, field, reading, path), is_check=True)

    def data(self, value: Formula, field: Field) -> str:
        return value.source
