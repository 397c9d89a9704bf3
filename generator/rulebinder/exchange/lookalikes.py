"""Text that spreadsheet programs take for something else: a formula, a date or another number."""

import re

from rulebinder.exchange.records import Upload
from rulebinder.model.names import quote
from rulebinder.model.problem import ContentError

_MONTH = (
    r"(?:jan|feb|f[eé]v|mar|m[aä]r|mrz|apr|a[vb]r|ma[yi]|jun|jui|jul|aug|ao[uû]|ago|sep|o[ck]t|nov|d[eé][cz]|dic|ene)"
    r"(?:uary|ruary|ch|il|[eylnrstv]|ust|tember|ober|ember)?\.?"
)
_YEAR = r"(?:19|20)\d\d"
_DAY = rf"\d\d?(?:[-/]|\. ?){_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/]\d\d?|\d\d?月\d\d?日"
_DATE = rf"(?:{_YEAR}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]{_YEAR}|\d\d/\d\d/\d\d)(?:[ T]\d\d?:\d\d(?::\d\d)?)?"
_ANY_DATE = re.compile(f"{_DAY}|{_DATE}", re.IGNORECASE)
_DATE_HEADING = re.compile(r"dat[eu]|added|created|modified|published|released|revised|time ?stamp", re.IGNORECASE)
_ERROR = r"#(?:REF!|VALUE!|DIV/0!|NUM!|NULL!|NAME\?|N/A|ERROR!)"
_AT_RISK = re.compile(
    rf"'*(?:[=+\-@\t\r＝＋－＠]|(?:\d+[-/:]\d+|0\d+|\d+\.\d*0|\d+,\d+|\d+\.\d{{3}}|{_DAY}|{_DATE}|{_ERROR})\Z)",
    re.IGNORECASE,
)


class Exact(str):
    """A cell that is marked as text, so no spreadsheet program has changed it."""


def guarded(text: str) -> str:
    """Text for a CSV cell. An apostrophe is how spreadsheets mark text."""
    return f"'{text}" if _AT_RISK.match(text) else text


def unguarded(cell: str) -> str:
    return Exact(cell[1:]) if cell.startswith("'") and _AT_RISK.match(cell, 1) else cell


def refuse_damage(upload: Upload, headings: list[str]) -> None:
    """Errors, and ranges that became dates. Which range a date was depends on the computer's country."""
    problems = []
    for heading in headings:
        cells = [(record.line, cell) for record in upload.records if (cell := record.values.get(heading))]
        suspects = [(line, cell) for line, cell in cells if type(cell) is not Exact]
        for line, cell in suspects:
            if cell[0] == "#" and re.fullmatch(_ERROR, cell):
                message = f"the cell shows {cell}. Mend its formula, or format it as Text and type it again."
                problems.append(upload.problem(line, message, upload.columns[heading]))
        dates = [(line, cell) for line, cell in suspects if _ANY_DATE.fullmatch(cell)]
        years = {year for _, cell in dates for year in re.findall(_YEAR, cell)}  # changed ranges all get one year
        if _DATE_HEADING.search(heading) or (len(dates) == len(cells) and len(years) > 1):
            continue
        for line, cell in dates:
            message = (
                f"column {quote(heading)} holds the date {quote(cell)}. Spreadsheets turn a range such as 6-8, or a "
                "fraction, into a date. Format the column as Text and type the value again. If the date is meant, "
                "put an apostrophe before it."
            )
            problems.append(upload.problem(line, message, upload.columns[heading]))
    if problems:
        raise ContentError(sorted(problems))
