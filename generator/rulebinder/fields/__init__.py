"""The field types. Each says in one class how it is read, its schema, and how it is shown, sorted and filtered."""

from rulebinder.fields.group import GroupType
from rulebinder.fields.link import LinkType
from rulebinder.fields.numbers import CheckType, FormulaType, IntegerType, NumberType
from rulebinder.fields.table import TableType
from rulebinder.fields.values import TYPES
from rulebinder.fields.words import BooleanType, ChoiceType, StringType, TextType

__all__ = ["TYPES"]

TYPES.update(
    string=StringType(),
    text=TextType(),
    integer=IntegerType(),
    number=NumberType(),
    boolean=BooleanType(),
    choice=ChoiceType(),
    link=LinkType(),
    formula=FormulaType(),
    check=CheckType(),
    group=GroupType(),
    table=TableType(),
)
