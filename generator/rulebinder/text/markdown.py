"""Markdown to HTML, with our own markup carried through untouched."""

import re

import comrak

# Unicode's noncharacters stand in for markup that Markdown would otherwise read as its own.
LINK_OPEN, LINK_CLOSE, LINK_BAR = "\ufdd0", "\ufdd1", "\ufdd2"
_STAR = "\ufdd3"
_AS_TYPED = str.maketrans({LINK_OPEN: "[[", LINK_CLOSE: "]]", LINK_BAR: "|", _STAR: "*"})
_STAND_IN = re.compile("[\ufdd0-\ufdd3]")
_LINK = re.compile(r"\[\[(?<!\\..)([^\[\]]{1,400})\]\]")
_EMBED_LINE = re.compile(f"^([ \t]*!{LINK_OPEN}[^{LINK_CLOSE}]*{LINK_CLOSE})[ \t]*$", re.MULTILINE)
_TIMES_SIGN = re.compile(r"\*(?<=[0-9A-Z)]\*)(?=[0-9A-Z(])")
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot);")
_CHARACTER = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"'}

MAX_CELLS = 1_000_000  # Markdown pads short rows, so a small text can stand for a vast table
TAG = re.compile(r"(<[^>]*>)")

_EXTENSIONS = comrak.ExtensionOptions()
_EXTENSIONS.table = True
_OUTPUT = comrak.RenderOptions()
_OUTPUT.escape = True  # raw HTML shows as typed


class TooLargeError(ValueError):
    pass


def to_html(source: str) -> str:
    """HTML in which `[[links]]` are still stand-ins. Raises TooLargeError."""
    if len(source) > 1000 and max(line.count("|") for line in source.split("\n")) * source.count("\n") > MAX_CELLS:
        raise TooLargeError(f"a table here could have more than {MAX_CELLS:,} cells. Split the table or the text.")
    if not source.isascii():
        source = _STAND_IN.sub("\ufffd", source)
    if "[[" in source:
        source = _LINK.sub(_shield, source)
        if f"!{LINK_OPEN}" in source:
            source = _EMBED_LINE.sub(r"\n\1\n", source)  # an embed is a paragraph of its own
    if "*" in source.replace("**", ""):
        source = _TIMES_SIGN.sub(_STAR, source)
    return comrak.render_markdown(source, extension_options=_EXTENSIONS, render_options=_OUTPUT).rstrip()


def _shield(link: re.Match[str]) -> str:
    return LINK_OPEN + link[1].replace("\\|", "|").replace("|", LINK_BAR).replace("*", _STAR) + LINK_CLOSE


def as_typed(html: str) -> str:
    """The text of HTML that holds no tags, with stand-ins turned back."""
    if "&" in html:
        html = _ENTITY.sub(lambda entity: _CHARACTER[entity[0]], html)
    return html if html.isascii() or not _STAND_IN.search(html) else html.translate(_AS_TYPED)


def escape(text: str) -> str:
    """Text made safe between tags and in a double-quoted attribute."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
