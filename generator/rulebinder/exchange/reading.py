"""Reads a file to import, by its ending."""

from pathlib import Path

from rulebinder.exchange.columns import is_skipped
from rulebinder.exchange.csv_file import read_csv
from rulebinder.exchange.documents import read_json, read_yaml
from rulebinder.exchange.lookalikes import refuse_damage
from rulebinder.exchange.records import Upload
from rulebinder.exchange.xlsx_file import read_xlsx

_READERS = {".xlsx": read_xlsx, ".xlsm": read_xlsx, ".json": read_json, ".yaml": read_yaml, ".yml": read_yaml}


def read_upload(path: Path, kind: str, sheet: str | None, skip: list[str]) -> Upload:
    upload, suffix = Upload(path), path.suffix.lower()
    if suffix in _READERS:
        _READERS[suffix](upload, kind, sheet)
    elif suffix in (".csv", ".tsv", ".txt"):
        read_csv(upload)
    else:
        raise upload.refusal(1, "import reads .csv, .tsv, .xlsx, .json and .yaml. Save the file as one of those.")
    if not upload.records:
        raise upload.refusal(1, "the file holds no entries. It needs a row of headings, then a row for each entry.")
    refuse_damage(upload, [heading for heading in upload.columns if not is_skipped(heading, skip)])
    return upload
