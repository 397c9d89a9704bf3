"""A table to roll on or to look things up in."""

from dataclasses import dataclass

from rulebinder.model.entry import Text

Span = tuple[int | None, int | None]  # both ends count; None is an open end


@dataclass(slots=True)
class Totals:
    """The totals that lead to a row."""

    typed: str
    spans: list[Span]


@dataclass(slots=True)
class Row:
    cells: dict[str, Text]
    roll: Totals | None = None
    then: Totals | None = None
    again: int = 0  # percent


@dataclass(slots=True)
class Table:
    columns: dict[str, str]  # key -> heading
    rows: list[Row]
    roll: str = ""
    then: str = ""
    again: str = ""
    otherwise: Text | None = None
