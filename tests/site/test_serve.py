"""`serve`: reloading, mistakes in the browser, and rebuilds that equal a cold build."""

import random
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rulebinder.host.runner import live_server
from support import GAME, pack, site_contents


@pytest.fixture(params=["rulebinder", "mkdocs"])
def start_server(request, project):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    running = []

    def start():
        command = [sys.executable, "-m", request.param, "serve", "-a", f"127.0.0.1:{port}"]
        running.append(subprocess.Popen(command, cwd=project.folder))
        while running[0].poll() is None:
            with socket.socket() as client:
                if client.connect_ex(("127.0.0.1", port)) == 0:
                    return f"http://127.0.0.1:{port}/rules/"
            time.sleep(0.05)
        raise AssertionError("the server stopped")

    yield start
    running[0].terminate()
    running[0].wait()


def test_the_browser_follows_edits_and_shows_mistakes(project, start_server, page):
    project.write(pack(skills="- name: Jab\n  cost: <b>x"))
    page.goto(start_server() + "g/skills/jab/")
    expect(page.locator("body")).to_contain_text("content/g/skills.yaml:2:9")
    expect(page.locator("pre")).to_have_text("cost: <b>x")
    for text, shown in [
        ("cost: 41", "41 MP"),
        ("cost: 42", "42 MP"),
        ("cots: 1", "Did you mean 'cost'?"),
        ("cost: 43", "43 MP"),
    ]:
        project.write(pack(skills=f"- name: Jab\n  {text}"))
        expect(page.locator("body")).to_contain_text(shown)
    good_config = project.config.read_text()
    project.config.write_text("site_name: [")
    expect(page.locator("body")).to_contain_text("the build stopped")
    project.config.write_text(good_config.replace("Test rules", "Renamed"))
    expect(page.locator("body")).to_contain_text("Renamed")


LINKED = GAME.replace(
    "      cost: {", "      parent: {type: link, backlink: Children, expand: [effect]}\n      cost: {"
)
INHERITING = LINKED.replace("unit: MP", "from: parent")


class World:
    """Three packs, one extending another, under random edits."""

    def __init__(self, project, seed):
        self.project, self.random = project, random.Random(seed)
        self.files = {path: {} for path in ["g/skills/a.yaml", "g/skills/b.yaml", "g/conditions.yaml", "k/skills.yaml"]}
        self.count = 0
        project.write(pack(game=LINKED) | {"h/game.yaml": "format: 1\nname: H\nextends: g", "k/game.yaml": INHERITING})

    def names(self, game):
        return [name for path, entries in self.files.items() if path[0] == game for name in entries]

    def edit(self):
        self.count += 1
        path = self.random.choice(list(self.files))
        entries, new = self.files[path], f"Name{self.count}"
        old = self.random.choice(list(entries)) if entries else None
        match self.random.choice(["add"] * 3 + ["change"] * 6 + ["rename", "delete", "page", "prose", "prose", "icon"]):
            case "change" if old:
                entries[old] |= {self.random.choice(["refers", "parent"]): self.random.choice(self.names(path[0]))}
                entries[old]["cost"] = self.count
            case "prose":
                self.project.write({"g/rules/q.md": f"# Prose\n\nOn {self.random.choice(['none', *self.names('g')])}."})
            case "rename" if old:
                entries[new] = entries.pop(old) | {"was": old}
            case "delete" if old:
                del entries[old]
            case "page":
                page = self.project.content / self.random.choice(["g/rules/p.md", "about.md"])
                page.unlink() if page.exists() else self.project.write({page: f"# Page\n\nOn {old}."})
            case "icon":
                icon = self.random.choice(["sword", "fire"])
                self.project.write({"k/game.yaml": INHERITING.replace("  skills:\n", f"  skills:\n    icon: {icon}\n")})
            case _:
                entries[new] = {"refers": self.random.choice([new, *self.names(path[0])])}
        self.save()

    def save(self):
        for path, entries in self.files.items():
            lines = []
            for name, entry in entries.items():
                target = entry["refers"]
                effect = f"[[{target}]]" if target in self.names(path[0]) and "skills" in path else f"Like {target}."
                parent = entry.get("parent") if entry.get("parent") in self.names(path[0]) else ""
                links = f", cost: {entry.get('cost', '')}, parent: {parent}" if "skills" in path else ""
                lines.append(f'- {{name: {name}, former_ids: [{entry.get("was", "")}], effect: "{effect}"{links} }}\n')
            self.project.write({path: "".join(lines)})
            if not lines:
                (self.project.content / path).unlink()


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_edits_leaves_the_site_of_a_cold_build(project, seed, monkeypatch):
    monkeypatch.setattr("rulebinder.render.jobs._ENTRIES_PER_JOB", 1)  # or a neighbour's job would hide a missed page
    world = World(project, seed)
    project.set_url("http://127.0.0.1:8123/rules/")
    with live_server(project.config, "127.0.0.1:8123") as server:
        for step in range(1, 49):
            world.edit()
            if step % 17 == 0:
                project.write({"g/items.yaml": "- name: [broken"})
                server.builder()
                (project.content / "g/items.yaml").unlink()
            server.builder()
            assert not (Path(server.root) / "rulebinder-problems.html").exists()
            if step > 15 and step % 3 == 0:
                assert project.run("build").returncode == 0
                cold = site_contents(project.site)
                del cold[".rulebinder-files"]
                assert site_contents(Path(server.root)) == cold
        assert not [path for path in Path(server.root).rglob("*") if path.is_dir() and not any(path.iterdir())]
