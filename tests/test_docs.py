"""The manual's examples work, and it leaves nothing out."""

import re
import shlex
from importlib import import_module

import pytest

from rulebinder.commands import COMMANDS
from rulebinder.fields import TYPES
from rulebinder.model.names import slug
from rulebinder.resources import schema_file
from support import REPO, Project

DOCS = {path.name: path.read_text("utf-8") for path in (REPO / "docs").glob("*.md")}
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def follow(project, *pages):
    """Does as the pages say: adds each titled block to its file, and runs each `sh` block."""
    for language, title, text in (block for page in pages for block in BLOCK.findall(DOCS[page])):
        if title:
            path = project.folder / title
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(text)
        for program, *arguments in map(shlex.split, text.splitlines() if language == "sh" else []):
            if program == "cd":
                project.folder /= arguments[0]
            else:
                result = project.run(*arguments, module=program)
                assert result.returncode == 0, result.stdout + result.stderr


def test_the_tutorial(project):
    follow(project, "tutorial.md")
    site = Project(project.folder)
    assert "Frost Ray" in site.html("my-game/skills/spark")
    assert "Found in" in site.html("my-game/monsters/cellar-imp")
    assert site.data("my-game")["gear"]["poker"]["fields"] == {"price": 3, "damage": "1d6+1"}


def test_the_examples_of_the_pack_format(project):
    follow(project, "pack-format.md", "text.md")
    project.build()
    assert project.data("lantern")["spells"]["spark"]["fields"]["price"] == 1200
    assert "Ward</a>: Fire, level 2" in project.html("lantern/monsters/cellar-imp")
    assert list(project.data("friday")["spells"]) == ["spark", "frost"]


def schema_keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {})
        for keyword, inner in schema.items():
            for part in inner.values() if keyword in ("properties", "$defs") else [inner]:
                yield from schema_keys(part)


def test_every_field_type_and_key_is_documented():
    code = " ".join(re.findall(r"`([^`\n]+)`", "\n".join(DOCS.values())))
    keys = {key for path in (REPO / "schemas").glob("*.json") for key in schema_keys(schema_file(path.name))}
    assert len(keys) > 50
    assert keys - set(re.findall(r"\w+", code)) == set()
    assert [name for name in TYPES if f"| `{name}` |" not in DOCS["pack-format.md"]] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented(name):
    assert f"`rulebinder {name}" in DOCS["commands.md"]
    manual = (
        DOCS["commands.md"]
        + DOCS[{"import": "importing.md", "export": "importing.md", "cards": "cards.md"}.get(name, "commands.md")]
    )
    command = import_module(f"rulebinder.commands.{COMMANDS[name]}").command
    assert [
        flag for option in command.params for flag in option.opts if flag.startswith("--") and flag not in manual
    ] == []


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for path in [REPO / "README.md", *(REPO / "docs").glob("*.md")]:
        prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", path.read_text("utf-8")))
        for file, heading in re.findall(r"\]\((?!https:)([^)#]*)(?:#([^)]*))?\)", prose):
            target = path.parent / file if file else path
            assert target.exists(), (path.name, file)
            if heading:
                titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert heading in [slug(title.replace(".", "")) for title in titles], (path.name, heading)
    readme = (REPO / "README.md").read_text("utf-8")
    assert [name for name in DOCS if f"(docs/{name})" not in readme] == []
