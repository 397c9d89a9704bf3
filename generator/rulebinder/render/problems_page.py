"""The page that `serve` shows in place of the site while the files hold errors."""

from pathlib import Path

from rulebinder.model.problem import ContentError, Problem, tally
from rulebinder.packs.source import read_text
from rulebinder.render.site import Site

_MOST_SHOWN = 100


def problems_page(site: Site, problems: list[Problem]) -> str:
    shown = problems[:_MOST_SHOWN]
    lines = {file: _lines(Path(file)) for file in {problem.file for problem in shown}}
    quoted = [(problem, "".join(lines[problem.file][problem.line - 1 : problem.line])[:300]) for problem in shown]
    return site.render("problems.html", tally=tally(problems), problems=quoted)


def _lines(path: Path) -> list[str]:
    try:
        return read_text(path).split("\n") if path.resolve() == path.absolute() else []  # never through a symlink
    except ContentError:
        return []
