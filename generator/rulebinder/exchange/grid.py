"""A sheet's cells to records: finds the header and accounts for every row."""

from rulebinder.exchange.records import MAX_COLUMNS, MAX_ROWS, Record, Upload
from rulebinder.fields.numbers import parse_number
from rulebinder.model.names import fold, quote
from rulebinder.model.problem import ContentError
from rulebinder.packs.yaml_reader import ABSENT

Row = tuple[int, list[str]]  # its line, and its cells without spaces around them

HEAD_ROWS = 30  # the header is among the first so many rows that hold anything

_SURE_HEADINGS = ("name", "roll")
_TOTALS = ("total", "totals", "grand total", "sum")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"))


def trimmed(cell: str) -> str:
    return (cell if cell.isascii() else cell.strip().strip("\u200b\ufeff")).strip()


def is_sure_header(cells: list[str]) -> bool:
    return any(fold(cell) in _SURE_HEADINGS for cell in cells)


def header_index(rows: list[Row]) -> int:
    """A title has fewer cells than the table under it."""
    widths = [len(set(cells) - {""}) for _, cells in rows[:HEAD_ROWS]]
    widest = widths.index(max(widths))
    for index, width in enumerate(widths):
        if is_sure_header(rows[index][1]) and (index <= widest or width == widths[widest]):
            return index
    return next(index for index, width in enumerate(widths) if 2 * width > widths[widest])


def read_grid(upload: Upload, rows: list[Row]) -> None:
    """`rows` are those that hold anything."""
    if not rows:
        return
    if len(rows) > MAX_ROWS + HEAD_ROWS:
        raise upload.too_large(MAX_ROWS, "rows")
    at = header_index(rows)
    for line, cells in rows[:at]:
        text = " ".join(dict.fromkeys(filter(None, cells)))
        upload.title = upload.title or text
        upload.notes.append(f"Left out row {line}, above the headings: {quote(text)}.")
    upload.header_line, header = rows[at]
    headings = _headings(upload, upload.header_line, header)
    problems = []
    for line, cells in rows[at + 1 :]:
        if cells[: len(header)] == header and len(upload.columns) > 1:
            upload.notes.append(f"Left out row {line}, which repeats the headings.")
            continue
        if line == rows[-1][0] and _is_total(cells):
            upload.notes.append(f"Left out row {line}, which holds totals.")
            continue
        values = {}
        for index, cell in enumerate(cells):
            if cell and index in headings:
                values[headings[index]] = None if cell in ABSENT else cell
            elif cell:
                message = (
                    f"{quote(cell)} is in a column with no heading. Type one in row {upload.header_line}. "
                    "If it belongs to the cell before it, put that cell's text in quotes."
                )
                problems.append(upload.problem(line, message, index + 1))
                break
        upload.records.append(Record(line, values))
    if problems:
        raise ContentError(problems)


def _is_total(cells: list[str]) -> bool:
    label, *sums = filter(None, cells)
    return fold(label).rstrip(":") in _TOTALS and bool(sums) and all(parse_number(cell) is not None for cell in sums)


def _headings(upload: Upload, line: int, cells: list[str]) -> dict[int, str]:
    headings = {index: " ".join(cell.translate(_INVISIBLE).split()) for index, cell in enumerate(cells) if cell}
    if len(headings) > MAX_COLUMNS:
        raise upload.too_large(MAX_COLUMNS, "columns")
    for index, heading in headings.items():
        if heading in upload.columns:
            raise upload.refusal(line, f"two columns are headed {quote(heading)}. Rename one.", index + 1)
        upload.columns[heading] = index + 1
    return headings
