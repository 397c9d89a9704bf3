"""Reads one table and checks that its rows fit its dice."""

import re
from typing import Any

from rulebinder.fields.base import BadValueError
from rulebinder.fields.totals import gaps, holds, overlaps, parse_totals
from rulebinder.model.names import advice, key_of, quote
from rulebinder.model.table import Row, Table, Totals
from rulebinder.text.formulas import FormulaError
from rulebinder.text.prose import read_text
from rulebinder.text.reading import KeyPath, Reading

MAX_TWO_STEP_ROWS = 500

_STEPS = ("roll", "then")
_CHANCE = re.compile(r"([0-9]{1,2}|100) ?%")
_COMMA_ADVICE = "If it is part of the text before it, put that text in quotes: a comma ends a value between { }."


class TableReader:
    def __init__(self, raw: dict[str, Any], reading: Reading, path: KeyPath) -> None:
        self.raw = raw
        self.reading = reading
        self.path = path
        self.steps = [step for step in _STEPS if raw.get(step)]
        self.possible: dict[str, list[int] | None] = {}
        self.rows_readable = True

    def report(self, path: KeyPath, message: str, snippet: str = "") -> None:
        self.reading.origin.report(self.path + path, message, snippet)

    def read(self) -> Table:
        table = Table(self.columns(), [], self.dice("roll"), self.dice("then"), (self.raw.get("again") or "").lower())
        if table.again not in ("", "doubles"):
            self.report(("again",), "a table's 'again' can only be 'doubles'. A chance such as 25% goes on a row.")
        if not table.roll and (needless := [key for key in ("then", "again", "otherwise") if self.raw.get(key)]):
            self.report((needless[0],), f"'{needless[0]}' needs dice. Add the table's 'roll'.")
        rows = {index: self.row(raw, index, table) for index, raw in enumerate(self.raw["rows"]) if raw}
        table.rows = list(rows.values())
        if otherwise := self.raw.get("otherwise"):
            table.otherwise = read_text(otherwise, self.reading, (*self.path, "otherwise"))
        if table.roll:
            self.check_cover(rows, table)
        return table

    def dice(self, step: str) -> str:
        typed: str = self.raw.get(step) or ""
        self.possible[step] = None
        notation = self.reading.vocabulary.notation
        try:
            if typed and not notation.parse(typed).has_dice:
                self.report(
                    (step,), f"{quote(typed)} has no dice. Write dice such as 2d6, or leave it out for a look-up table."
                )
            elif typed and (totals := notation.totals(typed)):
                self.possible[step] = sorted(totals)
        except FormulaError as error:
            self.report((step,), f"cannot read the formula {quote(typed)}: {error}")
            self.rows_readable = False
        return typed

    def columns(self) -> dict[str, str]:
        raw = self.raw.get("columns") or {"result": "Result"}
        pairs = raw.items() if isinstance(raw, dict) else [(key_of(heading or ""), heading) for heading in raw]
        columns: dict[str, str] = {}
        for key, heading in pairs:
            if key in (*self.steps, "again"):
                self.report(("columns",), f"{quote(key)} cannot be a column: it is shown on its own. Remove it here.")
            elif key in columns and isinstance(raw, list):  # headings may repeat where rows are lists
                columns[f"{key}_{len(columns) + 1}"] = heading or ""
            else:
                columns[key] = heading or ""
        return columns or {"result": "Result"}

    def row(self, raw: Any, index: int, table: Table) -> Row:
        path: KeyPath = ("rows", index)
        keys = [*self.steps, *table.columns]
        if isinstance(raw, list):
            if len(raw) != len(keys):
                self.report(
                    path,
                    f"this row has {len(raw)} values for {len(keys)} columns. "
                    "Put a value that holds a comma in quotes, and write - for an empty one.",
                )
                self.rows_readable = False
            items = [(key, (*path, at), value) for at, (key, value) in enumerate(zip(keys, raw, strict=False))]
        else:
            items = [(key, (*path, key), value) for key, value in raw.items()]
        row, cells = Row({}), {}
        for key, at, value in items:
            key = keys[len(self.steps)] if key == "result" and key not in keys else key
            if key not in keys and key != "again":
                fix = f"Add the table's '{key}'." if key in _STEPS else advice(key, keys) if value else _COMMA_ADVICE
                self.report(at, f"the table has no column {quote(key)}. {fix}")
            elif value is None:
                continue
            elif key in self.steps:
                setattr(row, key, self.totals(value, key, at))
            elif key in table.columns:
                cells[key] = read_text(value, self.reading, self.path + at)
            elif chance := _CHANCE.fullmatch(value):
                row.again = int(chance[1])
            else:
                self.report(at, f"{quote(value)} is not a chance. Write it like 25%.")
        row.cells = {key: cells[key] for key in table.columns if key in cells}
        return row

    def totals(self, typed: str, step: str, path: KeyPath) -> Totals | None:
        try:
            return parse_totals(typed, self.possible[step])
        except BadValueError as error:
            self.report(path, str(error))
            self.rows_readable = False
            return None

    def check_cover(self, rows: dict[int, Row], table: Table) -> None:
        first = {index: row.roll for index, row in rows.items() if row.roll}
        if not table.then:
            self.check_step(first, "roll", "", table)
            return
        if len(rows) > MAX_TWO_STEP_ROWS:
            self.report(("then",), f"a table with two steps may have {MAX_TWO_STEP_ROWS} rows. Split it.")
            return
        self.check_gaps(first, "roll", "", table)
        # Between one row's end and the next, the same rows are in play: the ends stand for all totals.
        ends = {end for totals in first.values() for span in totals.spans for end in span if end is not None}
        checked = set()
        for total in sorted(ends | {end + 1 for end in ends} | {end - 1 for end in ends}):
            in_play = tuple(index for index, totals in first.items() if holds(totals, total))
            if in_play and in_play not in checked:
                checked.add(in_play)
                second = {index: rows[index].then or Totals("any", [(None, None)]) for index in in_play}
                self.check_step(second, "then", f" after a first roll of {total}", table)

    def check_step(self, rows: dict[int, Totals], step: str, when: str, table: Table) -> None:
        for earlier, later in overlaps(rows):
            message = f"the row {quote(rows[later].typed)} overlaps the row {quote(rows[earlier].typed)}{when}."
            self.report(("rows", later, step), f"{message} Give each total to one row.")
        self.check_gaps(rows, step, when, table)

    def check_gaps(self, rows: dict[int, Totals], step: str, when: str, table: Table) -> None:
        if self.rows_readable and not table.otherwise and (missing := gaps(rows, self.possible[step])):
            fix = "Add a row, or give the table 'otherwise: Nothing'."
            self.report((step,), f"the rows leave a gap: none holds {missing} of {self.raw[step]}{when}. {fix}")
