"""YAML syntax errors, reworded for people who did not choose YAML."""

import re

from ruamel.yaml.error import MarkedYAMLError

QUOTE_IT = 'Put the whole text in quotes: "like this".'

_NO_BREAK_SPACE = re.compile(r"[ -]*(?:[\w ]{1,60}:)?\u00a0")
_SPECIAL_START = re.compile(r"""(?:: |- )\s*(?:(\[\[|[*&!%@`>|?]|- )|(["'\[{]).*["'\]}]\s*[^\s,\]}#])""")


def syntax_advice(error: MarkedYAMLError, text: str) -> tuple[tuple[int, int], str]:
    """Where the mistake is, and what to do about it."""
    problem, context = error.problem or "", error.context or ""
    lines = [*text.split("\n"), ""]
    mark = error.problem_mark
    line = lines[min(mark.line, len(lines) - 1)][:2000]
    special = _SPECIAL_START.search(line)
    for number in range(max(mark.line - 1, 0), min(mark.line + 1, len(lines))):
        if found := _NO_BREAK_SPACE.match(lines[number]):
            return (number + 1, found.end()), "this is a no-break space, as pasted from a web page. Type a plain space."
    if line.startswith("```"):
        message = "this line of backticks was pasted along with the YAML. Delete it, and the one that closes it."
    elif "quoted scalar" in context and "escape" in problem:
        message = "a backslash has a meaning between double quotes. Use 'single quotes' here."
    elif "quoted scalar" in context:
        mark, message = error.context_mark, "this quote is never closed. Add the closing quote."
    elif "\t" in line[: mark.column + 1]:
        message = "YAML does not allow tabs here. Indent with spaces."
    elif "mapping values" in problem and ": " in line[: mark.column]:
        message = f"YAML takes ': ' in text for a new key. {QUOTE_IT}"
    elif special and special.start() < mark.column:
        message = f"YAML gives a meaning to '{(special[1] or special[2]).strip()}' at the start of a value. {QUOTE_IT}"
    elif "flow" in context and mark.line != error.context_mark.line:
        mark, message = error.context_mark, "this bracket is never closed. Close it. If it is text, put it in quotes."
    elif "flow" in context or "plain scalar" in context:
        message = f"between brackets, YAML gives a meaning to , : ? [ and {{. {QUOTE_IT}"
    elif "simple key" in context:
        mark, message = error.context_mark, "this line has no 'key: value'. Add ': ' after the key, or indent the line."
    else:
        message = (
            f"YAML cannot read this line ({problem}). Line it up with its neighbours, check that each key "
            "has ': ' after it, and put text with ': ' in quotes."
        )
    return (mark.line + 1, mark.column + 1), message
