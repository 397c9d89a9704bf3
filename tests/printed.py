"""A PDF as a ruler would measure it. Lengths are millimetres from a page's top left corner."""

import io
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

import pdfplumber
import pypdfium2

from rulebinder.fields.values import each, value_plain
from rulebinder.model.entry import Word

MM = 25.4 / 72
TOLERANCE = 0.3


@dataclass
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, shape):
        return cls(*(shape[side] * MM for side in ("x0", "top", "x1", "bottom")))

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def holds(self, other, slack=0.0):
        across = self.left - slack <= other.left and other.right <= self.right + slack
        return across and self.top - slack <= other.top and other.bottom <= self.bottom + slack


@dataclass
class Card:
    box: Box
    colour: tuple
    letters: list

    @property
    def text(self):
        """In the order of drawing, with a space wherever the pen jumps."""
        text, last = "", None
        for letter in self.letters:
            if last:
                gap = max(letter["x0"] - last["x1"], last["x0"] - letter["x1"])
                text += " " * (gap > 0.8 or abs(letter["matrix"][5] - last["matrix"][5]) > 2)
            text, last = text + letter["text"], letter
        return " ".join(unicodedata.normalize("NFKC", text).split())  # a PDF may name a kanji by its radical

    @property
    def upside_down(self):
        return self.letters[0]["matrix"][0] < 0


class Sheet:
    def __init__(self, page, size):
        self.box = Box(0, 0, page.width * MM, page.height * MM)
        self.letters, self.lines, self.curves, self.rects = page.chars, page.lines, page.curves, page.rects
        self.pictures = [Box.of(picture) for picture in page.images]
        boxes = [(Box.of(letter), letter) for letter in self.letters]
        self.cards = [
            Card(box, rect["non_stroking_color"], [letter for at, letter in boxes if box.holds(at)])
            for rect in self.rects
            if is_sized(box := Box.of(rect), size) and rect["non_stroking_color"] != (1, 1, 1)
        ]
        page.close()


class Printed:
    """`size` is the cards'. A card is found only if it is true to it."""

    def __init__(self, pdf, size=(63, 88)):
        self.pdf = pdf
        with pdfplumber.open(io.BytesIO(pdf)) as document:
            self.sheets = [Sheet(page, size) for page in document.pages]
        self.cards = [card for sheet in self.sheets for card in sheet.cards]
        self.text = " ".join(card.text for card in self.cards)

    def picture(self, page=0, dpi=300):
        return pypdfium2.PdfDocument(self.pdf)[page].render(scale=dpi / 72).to_pil().convert("RGB")

    def assert_sound(self):
        """No blank page, no card off its page, no letter off its card or its panel, and none under 7 pt."""
        for sheet in self.sheets:
            assert sheet.cards
            assert sum(len(card.letters) for card in sheet.cards) == len(sheet.letters)
            assert min(letter["size"] for letter in sheet.letters) >= 7
            panels = [Box.of(one) for one in sheet.curves + sheet.rects if one["non_stroking_color"] == (1, 1, 1)]
            for card in sheet.cards:
                assert sheet.box.holds(card.box, TOLERANCE)
                dark = [Box.of(letter) for letter in card.letters if letter["non_stroking_color"] != (1, 1, 1)]
                own = [panel for panel in panels if card.box.holds(panel, -1) and panel.size[0] > card.box.size[0] / 2]
                assert all(any(panel.holds(letter, 0.1) for panel in own) for letter in dark), card.text

    def by_entry(self):
        """The text of each entry's cards, told apart by their numbers."""
        texts, due = [], ""
        for card in self.cards:
            head = Card(card.box, (), [one for one in card.letters if one["non_stroking_color"] == (1, 1, 1)]).text
            if due:
                assert f" {due} " in head
                texts[-1] += f" {card.text}"
                part, parts = map(int, due.split("/"))
            else:
                texts.append(card.text)
                first = re.search(r" 1/(\d+) ", head)
                part, parts = 1, int(first[1]) if first else 1
            due = f"{part + 1}/{parts}" if part < parts else ""
        assert not due
        return texts


def is_sized(box, size):
    return all(abs(found - wanted) <= TOLERANCE for found, wanted in zip(box.size, size, strict=True))


def words(text):
    return Counter(re.findall(r"\w+", unicodedata.normalize("NFKC", text)))


def _texts(field, value):
    for one in each(field, value):
        if field.type == "group" and type(one) is not Word:
            for key, inner in one.items():
                yield from _texts(field.fields[key], inner)
        else:
            text = value_plain(field, [one] if field.many else one)
            yield text.replace("\nOtherwise: ", "\nOther ") if field.type == "table" else text


def assert_no_word_lost(entries, printed):
    """Each word is on an entry's own cards as often as the entry has it."""
    __tracebackhide__ = True  # showing the entries would take minutes
    lost = {}
    for entry, text in zip(entries, printed.by_entry(), strict=True):
        values = [one for key, value in entry.values.items() for one in _texts(entry.kind.fields[key], value)]
        wanted = [entry.name, entry.source, *entry.aliases, entry.note.plain if entry.note else "", *values]
        if missing := words(" ".join(wanted)) - words(text):
            lost[entry.ref] = missing
    assert not lost, lost


def wait_for_cards(page):
    page.wait_for_selector("#_cards:not([data-state=working])", timeout=120_000)
    return page.inner_text("#_status")


def print_page(page, url=None, size=(63, 88)):
    """As the browser's own Print does by default: with backgrounds off."""
    if url:
        page.goto(url)
    wait_for_cards(page)
    return Printed(page.pdf(prefer_css_page_size=True), size)


def tokens(count):
    """That many short cards of the made-up game."""
    return ",".join(f"tokens/token{at}" for at in range(count))
