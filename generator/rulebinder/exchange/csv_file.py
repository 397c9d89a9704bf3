"""Reads and writes CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from rulebinder.exchange.grid import HEAD_ROWS, Row, header_index, is_sure_header, read_grid, trimmed
from rulebinder.exchange.lookalikes import guarded, unguarded
from rulebinder.exchange.records import MAX_ROWS, Upload
from rulebinder.model.problem import ContentError
from rulebinder.packs.source import read_text

_DELIMITERS = ",;\t|"
_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?$', re.MULTILINE)
_SAMPLE = 200_000  # characters


def read_csv(upload: Upload) -> None:
    text = read_text(upload.path)
    if "\0" in text:
        raise upload.refusal(1, "the file is not UTF-8 text. Save it again as 'CSV UTF-8'.")
    if hint := _EXCEL_HINT.match(text):
        delimiter, text = hint[1], text[hint.end() :]
    else:
        usual_first = ("\t" if upload.path.suffix.lower() == ".tsv" else "") + _DELIMITERS
        delimiter = max(usual_first, key=lambda delimiter: _fit(upload, text[:_SAMPLE], delimiter))
    read_grid(upload, list(_rows(upload, text, delimiter, MAX_ROWS + HEAD_ROWS + 1)))


def _fit(upload: Upload, sample: str, delimiter: str) -> tuple[bool, int, int]:
    """How much of a table the delimiter makes. `csv.Sniffer` is misled by titles and by commas in prose."""
    rows: list[Row] = []
    with suppress(ContentError):
        rows.extend(_rows(upload, sample, delimiter, HEAD_ROWS))
    if not rows:
        return False, 0, 0
    at = header_index(rows)
    header = rows[at][1]
    return is_sure_header(header), sum(len(cells) == len(header) > 1 for _, cells in rows[at:]), len(header)


def _rows(upload: Upload, text: str, delimiter: str, most: int) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if any(cells) and any(cells := [unguarded(trimmed(cell)) for cell in cells]):
                yield line, cells
                if not (most := most - 1):
                    return
            line = reader.line_num + 1
    except csv.Error as error:
        if "limit" in str(error):
            message = f"a cell is past the limit of {csv.field_size_limit():,} characters. Is a quote left open?"
        else:
            message = 'a cell starts with a quote but does not end with one. Close it, and write "" for one inside.'
        raise upload.refusal(line, message) from None


def csv_bytes(rows: list[list[str | int]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles every accent
