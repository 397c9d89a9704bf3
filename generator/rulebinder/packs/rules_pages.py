"""Rules pages: first their headings, so that links can resolve, then their text."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from rulebinder.model.entry import Entry, Text
from rulebinder.model.names import key_of, label_of, slug
from rulebinder.model.problem import Problem
from rulebinder.model.rules import RulesPage, Section
from rulebinder.packs.settings import read_settings
from rulebinder.packs.source import Place, Source, file_problem
from rulebinder.text.embeds import read_embed
from rulebinder.text.markdown import LINK_CLOSE, LINK_OPEN, TAG, TooLargeError, as_typed, to_html
from rulebinder.text.prose import enrich
from rulebinder.text.reading import KeyPath, Reading, Vocabulary
from rulebinder.text.targets import HiddenTargetError, LinkError

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w#])(.{0,5000}?\n)---[ \t]*(?:\n|$)", re.DOTALL)
_HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>", re.DOTALL)
_EMBED = f"<p>!{LINK_OPEN}([^{LINK_CLOSE}]*){LINK_CLOSE}</p>"
_NOTE = r"<blockquote>\n<p>\[!(?i:NOTE)\]\s*((?:(?!<blockquote>).)*?)</blockquote>"
_SPECIAL_BLOCK = re.compile(f"{_EMBED}|{_NOTE}", re.DOTALL)
_LINK_TARGET = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")


def rules_source(path: Path, text: str) -> Source:
    front_matter = _FRONT_MATTER.match(text)
    return Source(path, text, key_of, yaml="\n" + front_matter[1] if front_matter else "")


@dataclass(slots=True)
class PageDraft:
    """A page whose sections are known but not yet read. It is the `Origin` of the page's problems."""

    page: RulesPage
    source: Source
    problems: list[Problem]
    html: list[tuple[str, str]]  # each section's heading and body
    hidden: bool

    def report(self, path: KeyPath, message: str, snippet: str = "") -> None:
        self.problems.append(Place(self.source).problem((), message, snippet=snippet))

    def file(self, path: KeyPath) -> Path:
        return self.source.path


def draft_page(source: Source, problems: list[Problem]) -> PageDraft:
    settings = read_settings(source, "front-matter.json", problems) if source.data else {}
    front_matter = _FRONT_MATTER.match(source.text)
    try:
        intro, *rest = _HEADING.split(to_html(source.text[front_matter.end() if front_matter else 0 :]))
    except TooLargeError as error:
        problems.append(file_problem(source.path, str(error)))
        intro, rest = "", []
    headings = [(int(rest[at]), rest[at + 1], rest[at + 2]) for at in range(0, len(rest), 3)]
    title = ""
    if headings and (headings[0][0] == 1 or not (intro.strip() or "title" in settings or len(headings) > 1)):
        _, title, body = headings.pop(0)
        intro += body
    name = settings.get("title") or _plain(title) or label_of(source.path.stem)
    sections = [Section("", name, 1)]
    uses: Counter[str] = Counter()
    for level, heading, _ in headings:
        id = stem = slug(_plain(heading)) or "section"
        while id in uses:
            uses[stem] += 1
            id = f"{stem}-{uses[stem]}"
        uses[id] = 1
        sections.append(Section(id, _plain(heading), max(level, 2)))
    page = RulesPage(slug(source.path.stem), name, sections, settings.get("source", ""), settings.get("layout", ""))
    html = [("", intro), *((heading, body) for _, heading, body in headings)]
    return PageDraft(page, source, problems, html, settings.get("hidden", False))


def _plain(heading_html: str) -> str:
    return _LINK_TARGET.sub(r"\1", as_typed(TAG.sub("", heading_html))).strip()


def read_page(draft: PageDraft, vocabulary: Vocabulary) -> None:
    for section, (heading, body) in zip(draft.page.sections, draft.html, strict=True):
        reading = Reading(vocabulary, draft.page, draft)
        if section.id:
            title = enrich(heading, reading, (), is_heading=True)[0]
            section.parts.append(f'<h{section.level} id="{section.id}">{title}</h{section.level}>')
        plain = []
        pieces = _SPECIAL_BLOCK.split(body)
        for at in range(0, len(pieces), 3):
            html, words = enrich(pieces[at], reading, ())
            section.parts.append(html)
            plain.append(words)
            embed, note = pieces[at + 1 : at + 3] or (None, None)
            if embed is not None:
                _embed(as_typed(embed), section, reading)
            elif note is not None:
                html, words = enrich(f"<p>{note}".removeprefix("<p></p>").strip(), reading, ())
                section.notes.append(Text(words, html, words))
                section.parts.append(f'<div class="rb-note" role="note">{html}</div>')
                plain.append(words)
        section.plain = "\n".join(filter(None, plain))


def _embed(typed: str, section: Section, reading: Reading) -> None:
    try:
        embed = read_embed(typed, reading.vocabulary)
    except HiddenTargetError:
        return
    except LinkError as error:
        reading.origin.report((), f"broken embed: {error}", f"![[{typed}")
        return
    section.parts.append(embed)
    if isinstance(embed, Entry):
        reading.refer(embed)
