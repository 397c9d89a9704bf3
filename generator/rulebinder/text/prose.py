"""Turns the links, formulas and terms in Markdown into their HTML."""

import re

from rulebinder.model.entry import Text
from rulebinder.model.names import quote
from rulebinder.text.addresses import image_tag, link_tag
from rulebinder.text.formulas import FormulaError
from rulebinder.text.markdown import LINK_BAR, LINK_CLOSE, LINK_OPEN, TAG, TooLargeError, as_typed, escape, to_html
from rulebinder.text.markup import formula_html, link_html
from rulebinder.text.reading import KeyPath, Reading
from rulebinder.text.targets import HiddenTargetError, LinkError

_LINK = re.compile(f"{LINK_OPEN}([^{LINK_OPEN}{LINK_CLOSE}]*){LINK_CLOSE}")
_LINK_WITH_TAGS = re.compile(f"{LINK_OPEN}[^{LINK_OPEN}{LINK_CLOSE}<]*<[^{LINK_OPEN}{LINK_CLOSE}]*{LINK_CLOSE}")
_HEADING_TAG = re.compile(r"<(/?)h[1-6]>")
_LITERAL = {"<code": 1, "</cod": -1, "<a hr": 1, "</a>": -1}  # text inside these gets no markup of ours
_INERT = frozenset(["<p>", "</p>", "<strong>", "</strong>", "<em>", "</em>"])
_SEPARATOR = {"</td>": " | ", "</th>": " | ", "<li>": "• "}
_REPLACED = {"<table>": '<div class="rb-scroll" tabindex="0"><table>', "</table>": "</table></div>"}
_CELL_GAP = re.compile(r" \| \n(\n?)")
_SOFT_BREAK = re.compile(r"(?<=.)\n(?=.)")
_BLANK_LINES = re.compile(r"\n\s+")


def read_text(source: str, reading: Reading, path: KeyPath) -> Text:
    try:
        html = to_html(source)
    except TooLargeError as error:
        reading.origin.report(path, str(error))
        html = ""
    if "<h" in html:
        html = _HEADING_TAG.sub(r"<\1h3>", html)  # an entry's own headings sit below the page's
    return Text(source, *enrich(html, reading, path))


def enrich(html: str, reading: Reading, path: KeyPath, is_heading: bool = False) -> tuple[str, str]:
    """The finished form of HTML from `to_html`, and its plain text."""
    if LINK_OPEN in html:  # emphasis in a link's label would split the link in two
        html = _LINK_WITH_TAGS.sub(lambda link: TAG.sub("", link[0]), html)
    prose = _Prose(reading, path, is_heading)
    parts = TAG.split(html)
    for index, part in enumerate(parts):
        if index % 2:
            prose.tag(part)
        elif part:
            prose.text(part)
    plain = "".join(prose.plain)
    if "\n" in plain:
        plain = _BLANK_LINES.sub("\n", _CELL_GAP.sub(lambda gap: gap[1] or " | ", plain)).strip()
    return "".join(prose.html), plain


class _Prose:
    def __init__(self, reading: Reading, path: KeyPath, is_heading: bool) -> None:
        self.reading = reading
        self.path = path
        self.in_heading = is_heading
        self.literal_depth = 0
        self.html: list[str] = []
        self.plain: list[str] = []

    def report(self, message: str, snippet: str) -> None:
        self.reading.origin.report(self.path, message, snippet)

    def tag(self, tag: str) -> None:
        if tag not in _INERT:
            self.literal_depth += _LITERAL.get(tag[:5], 0)
            self.plain.append(_SEPARATOR.get(tag, ""))
            if heading := _HEADING_TAG.fullmatch(tag):
                self.in_heading = not heading[1]
            elif tag.startswith("<a "):
                tag = link_tag(tag, self.reading, self.path)
            elif tag.startswith("<img "):
                tag = image_tag(tag, self.reading, self.path)
        self.html.append(_REPLACED.get(tag, tag))

    def text(self, html: str) -> None:
        if self.literal_depth or html == "\n":
            self.words(as_typed(html))
            return
        if "\n" in html:  # a line break inside a paragraph is only a space
            html = _SOFT_BREAK.sub(" ", html)
        parts = _LINK.split(html) if LINK_OPEN in html else [html]
        for index, part in enumerate(parts):
            if index % 2 == 0:
                if part.strip(" .,;:"):
                    self.formulas(as_typed(part))
                else:
                    self.html.append(part)
                    self.plain.append(part)
            elif parts[index - 1] == "!" or parts[index - 1].endswith(" !"):
                self.report("an embed needs a line of its own, on a rules page. For a link, remove the '!'.", "![[")
            else:
                self.link(*map(as_typed, part.split(LINK_BAR, 1)))

    def words(self, text: str) -> None:
        self.html.append(escape(text))
        self.plain.append(text)

    def link(self, typed: str, label: str = "") -> None:
        try:
            target = self.reading.vocabulary.targets.resolve(typed.strip())
        except HiddenTargetError as hidden:
            self.words(label or str(hidden))
        except LinkError as error:
            self.report(f"broken link: {error}", f"[[{typed}")
        else:
            label = label.strip() or target.label
            self.html.append(link_html(target.address, label))
            self.plain.append(label)
            if target.page:
                self.reading.refer(target.page)

    def formulas(self, text: str) -> None:
        done = 0
        if not self.in_heading:
            for start, end, found in self.reading.vocabulary.notation.find(text, self.reading.lone_variables):
                if isinstance(found, FormulaError):
                    typed = text[start:end]
                    self.report(
                        f"cannot read the formula {quote(typed)}: {found} If it is none, put `backticks` around it.",
                        typed,
                    )
                    continue
                self.terms(text[done:start])
                self.html.append(formula_html(self.reading.use(found)))
                self.plain.append(text[start:end])
                done = end
        self.terms(text[done:])

    def terms(self, text: str) -> None:
        done = 0
        if not self.in_heading and text:
            for start, end, entry in self.reading.vocabulary.terms.find(text):
                if entry is not self.reading.owner and entry not in self.reading.linked:
                    self.reading.refer(entry)
                    self.html += escape(text[done:start]), link_html(entry.address, text[start:end], "rb-link rb-term")
                    done = end
        self.html.append(escape(text[done:]))
        self.plain.append(text)
