import re
import shlex

from rulebinder.commands import export, import_


def test_the_manuals_examples_run(desk, repository):
    manual = (repository / "docs/importing.md").read_text("utf-8")
    for language, name, body in re.findall(r'```(\w+)(?: title="(.+?)")?\n(.*?)```', manual, re.DOTALL):
        if name:
            desk.write(name, body)
        elif language == "yaml":
            assert body in desk.read("content/cellar/game.yaml")
        else:
            for line in body.splitlines():
                desk.run(*shlex.split(line)[1:])
    assert desk.entries("gear", "cellar")["lamp"]["price"] == 1200
    assert list(desk.entries("tables", "cellar")) == ["weather"]
    for option in [*import_.command.params[1:], *export.command.params[1:]]:
        assert f"`{option.opts[-1]}" in manual
