"""The site as a whole: its games, its owner's settings, and the templates."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from rulebinder.model.entry import address_of
from rulebinder.model.game import Game
from rulebinder.render.assets import Assets
from rulebinder.resources import TEMPLATES


@dataclass(frozen=True)
class Owner:
    """What mkdocs.yml says about the site."""

    name: str
    description: str = ""
    url: str = ""  # ends in "/", or is empty
    copyright: str = ""  # HTML
    logo: str = ""
    links: tuple[tuple[str, str], ...] = ()  # the title and address of each of the owner's own pages
    has_home: bool = False
    overrides: tuple[Path, ...] = ()  # folders whose templates win over ours


@dataclass(eq=False)
class Site:
    owner: Owner
    games: list[Game]
    templates: jinja2.Environment = field(repr=False)

    @cached_property
    def assets(self) -> Assets:
        return Assets({kind.icon for game in self.games for kind in game.kinds.values()})

    def render(self, template: str, **context: Any) -> str:
        return self.templates.get_template(template).render(site=self, **context)


def template_environment(owner: Owner) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*owner.overrides, TEMPLATES / "pages"]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="rulebinder-pages-%s.cache"),
    )
    environment.globals.update(icon=icon, address_of=address_of)
    return environment


def icon(name: str) -> Markup:
    return Markup(f'<i class="rb-icon rb-i-{name}" aria-hidden="true"></i>')


def game_address(game: Game) -> str:
    return address_of(game.id)
