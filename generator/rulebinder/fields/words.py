"""The types that hold words: string, text, boolean and choice."""

from rulebinder.fields.base import SCALAR, BadValueError, FieldType, any_case
from rulebinder.model.entry import Text
from rulebinder.model.game import Field
from rulebinder.model.names import advice, fold, quote
from rulebinder.resources import Schema
from rulebinder.text.prose import read_text
from rulebinder.text.reading import KeyPath, Reading

TRUTH = {"yes": True, "y": True, "true": True, "on": True, "1": True}
TRUTH |= {"no": False, "n": False, "false": False, "off": False, "0": False}


class StringType(FieldType):
    takes = "a few words"

    def read(self, raw: str, field: Field, reading: Reading, path: KeyPath) -> str:
        return raw


class TextType(FieldType):
    takes = "text"
    facet = "text"

    def read(self, raw: str, field: Field, reading: Reading, path: KeyPath) -> Text:
        return read_text(raw, reading, path)

    def is_block(self, field: Field) -> bool:
        return True

    def plain(self, value: Text, field: Field) -> str:
        return value.plain

    def html(self, value: Text, field: Field) -> str:
        return value.html

    def cell_html(self, value: Text, field: Field) -> str:
        return value.inline

    def data(self, value: Text, field: Field) -> str:
        return value.source


class BooleanType(FieldType):
    takes = "yes or no"

    def read(self, raw: str, field: Field, reading: Reading, path: KeyPath) -> bool:
        if raw.lower() not in TRUTH:
            raise BadValueError(f"{quote(raw)} is neither yes nor no. Write one of those.")
        return TRUTH[raw.lower()]

    def schema(self, field: Field) -> Schema:
        return {"type": SCALAR, "pattern": "|".join(map(any_case, TRUTH)), "examples": [True, False]}

    def plain(self, value: bool, field: Field) -> str:
        return "Yes" if value else "No"


class ChoiceType(FieldType):
    takes = "one of its choices"
    options = frozenset(["values"])

    def read(self, raw: str, field: Field, reading: Reading, path: KeyPath) -> str:
        choice = field.choices.get(fold(raw))
        if choice is None:
            known = [*field.choices.values(), *field.words.values()]
            raise BadValueError(f"{quote(raw)} is not one of the choices. {advice(raw, known)}")
        return choice

    def schema(self, field: Field) -> Schema:
        choices = list(field.choices.values())
        return {"type": SCALAR, "pattern": "|".join(map(any_case, choices)), "examples": choices}

    def sort_key(self, value: str, field: Field) -> int:
        return list(field.choices.values()).index(value)
