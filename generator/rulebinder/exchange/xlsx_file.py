"""Reads and writes Excel workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from decimal import Decimal
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape

from rulebinder.exchange.grid import HEAD_ROWS, Row, is_sure_header, read_grid, trimmed
from rulebinder.exchange.lookalikes import Exact, guarded, unguarded
from rulebinder.exchange.records import Upload
from rulebinder.model.names import advice, listing, quote, slug
from rulebinder.model.problem import UserError
from rulebinder.packs.source import MAX_FILE_BYTES

MAX_UNPACKED_BYTES = 100_000_000
MAX_CELLS = 1_000_000

_MAX_TAGS = 4 * MAX_CELLS
_MAX_TAGS_AT_ONCE = 200_000  # openpyxl streams rows and strings, and holds all else in memory
_STREAMED = re.compile(rb"</(?:\w+:)?(?:row|si)>")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_LONGEST_TITLE = 31  # Excel's limits
_LONGEST_CELL = 32_767
_TEXT_FORMAT = "@"


def read_xlsx(upload: Upload, kind: str, wanted: str | None) -> None:
    try:
        _check_size(upload)
        with warnings.catch_warnings(action="ignore"):  # they are about styles and extensions
            rows = _read_sheet(upload, kind, wanted)
    except (UserError, OSError):
        raise
    except Exception:  # a damaged workbook raises errors of every class
        message = "the file is damaged, has a password, or is not an Excel workbook. Save it again as .xlsx or CSV."
        raise upload.refusal(1, message) from None
    read_grid(upload, rows)


def _check_size(upload: Upload) -> None:
    if upload.path.stat().st_size > MAX_FILE_BYTES:
        raise upload.too_large(MAX_FILE_BYTES // 1_000_000, "MB")
    with zipfile.ZipFile(upload.path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise upload.too_large(MAX_UNPACKED_BYTES // 1_000_000, "MB when unpacked")
        tags = 0
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(part.file_size)  # unlike read(), this unpacks no more than the part admits to
            if part.filename.startswith("xl/media/"):
                continue
            tags += content.count(b"<")
            if tags > _MAX_TAGS or any(run.count(b"<") > _MAX_TAGS_AT_ONCE for run in _STREAMED.split(content)):
                raise upload.too_large(MAX_CELLS, "cells")


def _read_sheet(upload: Upload, kind: str, wanted: str | None) -> list[Row]:
    content = io.BytesIO(upload.path.read_bytes())
    sheet = _choose(upload, load_workbook(content, read_only=True).worksheets, kind, wanted)
    cells = _cells(upload, sheet)
    if formulas := [at for at, cell in cells.items() if cell.data_type == "f"]:
        results = _cells(upload, load_workbook(content, read_only=True, data_only=True)[sheet.title])
        for at in formulas:
            if at not in results:
                message = "this formula has no saved result. Open the file in a spreadsheet program and save it."
                raise upload.refusal(at[0], message, at[1])
            cells[at] = results[at]
    texts = {at: text for at, cell in cells.items() if (text := _shown(cell))}
    _fill_merged(upload, sheet, texts)
    rows: dict[int, list[str]] = {}
    for (line, column), text in sorted(texts.items()):
        row = rows.setdefault(line, [])
        row += [""] * (column - 1 - len(row)) + [text]
    return list(rows.items())


def _choose(upload: Upload, sheets: list[Any], kind: str, wanted: str | None) -> Any:
    name = slug(wanted or kind[:_LONGEST_TITLE])
    chosen = [sheet for sheet in sheets if slug(sheet.title) == name]
    titles = [sheet.title for sheet in sheets]
    if wanted and not chosen:
        raise upload.refusal(1, f"no sheet is called {quote(wanted)}. {advice(wanted, titles)}")
    if not chosen and len(sheets) > 1:
        visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
        chosen = [sheet for sheet in visible if len({row for row, _ in _cells(upload, sheet)}) > 1]
        chosen = [sheet for sheet in chosen if _has_names(sheet)] or chosen
        if len(chosen) > 1:
            raise upload.refusal(1, f"the workbook has several sheets. Pick one with --sheet: {listing(titles)}.")
    sheet = (chosen or sheets)[0]
    if others := [title for title in titles if title != sheet.title]:
        upload.notes.append(f"Read the sheet {quote(sheet.title)}, and not: {listing(others)}.")
    return sheet


def _has_names(sheet: Any) -> bool:
    return any(
        is_sure_header([str(cell) for cell in row]) for row in sheet.iter_rows(max_row=HEAD_ROWS, values_only=True)
    )


def _cells(upload: Upload, sheet: Any) -> dict[tuple[int, int], Any]:
    sheet.reset_dimensions()  # some programs state a wrong size
    cells, seen = {}, 0
    for row in sheet.iter_rows():
        if (seen := seen + len(row) + 1) > 10 * MAX_CELLS:  # with the empty ones
            raise upload.too_large(MAX_CELLS, "cells")
        for cell in row:
            if cell.value is not None or cell.data_type == "str":  # "str" is a formula whose result is empty text
                cells[cell.row, cell.column] = cell
    if len(cells) > MAX_CELLS:
        raise upload.too_large(MAX_CELLS, "cells")
    return cells


def _fill_merged(upload: Upload, sheet: Any, texts: dict[tuple[int, int], str]) -> None:
    """A cell that is merged down over several rows holds its value for each."""
    with sheet._get_source() as source:  # a read-only sheet has no other way to its merged cells
        merged = _MERGED.findall(source.read())
    filled = 0
    for left, top, _, bottom in (range_boundaries(cells.decode()) for cells in merged):
        assert left and top and bottom  # noqa: PT018
        if (filled := filled + abs(bottom - top)) > MAX_CELLS:
            raise upload.too_large(MAX_CELLS, "cells")
        if text := texts.get((top, left)):
            texts.update({(line, left): text for line in range(top, bottom + 1)})


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        text = trimmed(unescape(value or "").replace("\r\n", "\n"))
        is_marked = guarded(text) != text and cell.data_type != "e" and cell.number_format == _TEXT_FORMAT
        return Exact(text) if is_marked else unguarded(text)
    if isinstance(value, bool):
        return "yes" if value else "no"
    style = cell.number_format
    if isinstance(value, datetime.date):
        return value.isoformat().removesuffix("T00:00:00")[:19] if "y" in style.lower() else f"{value.day}-{value:%b}"
    if isinstance(value, datetime.time | datetime.timedelta):
        return str(value).removesuffix(":00").removeprefix("0")
    digits = format(Decimal(format(value * 100 if "%" in style else value, ".15g")), "f")
    if set(style) == {"0"}:
        return digits.zfill(len(style))
    return Exact(digits + "%" * ("%" in style))


def xlsx_bytes(sheets: dict[str, list[list[str | int]]]) -> bytes:
    if len({title[:_LONGEST_TITLE] for title in sheets}) < len(sheets):
        raise UserError(f"error: two kinds start with the same {_LONGEST_TITLE} letters. Export each with --kind.")
    for title, rows in sheets.items():
        for row in rows:
            if any(len(str(cell)) > _LONGEST_CELL or ILLEGAL_CHARACTERS_RE.search(str(cell)) for cell in row):
                fault = f"over {_LONGEST_CELL:,} characters or a control character"
                raise UserError(f"error: {title}/{row[0]} has a value with {fault}. Excel cannot hold it: use CSV.")
    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title[:_LONGEST_TITLE])
        sheet.freeze_panes = "C2"
        for number, column in enumerate(zip(*rows, strict=True), 1):
            dimensions = sheet.column_dimensions[get_column_letter(number)]
            dimensions.width = min(60, 2 + max(len(str(cell)) for cell in column))
            dimensions.number_format = _TEXT_FORMAT  # so that a range typed later does not become a date
        for row in rows:
            sheet.append([_cell(sheet, value, bold=row is rows[0]) for value in row])
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _cell(sheet: Any, value: str | int, bold: bool) -> Any:
    if isinstance(value, int) or not value:
        return None if value == "" else value
    cell = WriteOnlyCell(sheet, re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value))
    cell.data_type, cell.number_format = "s", _TEXT_FORMAT
    if bold:
        cell.font = Font(bold=True)
    return cell
