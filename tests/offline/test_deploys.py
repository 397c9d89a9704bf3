import json
import socket
import threading

import pytest
from playwright.sync_api import expect

from rulebinder.host.runner import live_server
from support import Project

COPIES_OF_JAB = """async () => {
    const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().filter(({url}) => url.includes("/jab/")).length;
}"""


def digests(host, build):
    return json.loads((host.builds[build] / "duel/offline.json").read_bytes())["files"]


def test_a_reload_shows_the_new_rule_and_then_so_does_the_copy(reader, host):
    reader.save().expect_die("1d6")
    assert "1d6" in reader.fetch("duel/data.json")
    host.deploy("1d8")
    host.requests.clear()
    reader.page.reload()
    expect(reader.page.locator(".rb-entry .rb-formula")).to_have_text("1d8")
    assert "1d8" in reader.fetch("duel/data.json")
    reader.until_current()

    old, new = digests(host, "1d6"), digests(host, "1d8")
    unchanged = {f"/rules/{path}".removesuffix("index.html") for path in new if old.get(path) == new[path]}
    assert "/rules/duel/skills/drill-1/" in unchanged
    assert [path for path in host.requests if path in unchanged and path.startswith("/rules/duel/skills/")] == []
    host.state = "down"
    reader.expect_die("1d8")


def test_a_forced_reload_updates_the_copy_too(reader, host):
    reader.save().open("duel/skills/jab/")
    host.deploy("1d8")
    with reader.page.expect_navigation():
        reader.page.context.new_cdp_session(reader.page).send("Page.reload", {"ignoreCache": True})
    reader.until_current()
    host.state = "down"
    reader.expect_die("1d8")


def test_an_open_page_keeps_its_version_until_it_closes(reader, reader_of, host):
    reader.save().open("duel/skills/jab/")
    host.deploy("1d8")
    newer = reader_of(host.url)
    newer.open("duel/")
    expect(reader.page.locator(".rb-notice")).to_contain_text("The rules have been updated")
    newer.stop_worker()
    newer.expect_die("1d8")
    assert "1d6" in reader.fetch("duel/skills/火球/")
    assert "1d6" in reader.fetch("duel/data.json")

    reader.page.close()
    newer.open("duel/")
    newer.until(f"async () => (await ({COPIES_OF_JAB})()) === 1")


@pytest.mark.parametrize("added", [b"", b"<!-- added by the host -->"])
def test_a_deploy_during_the_save_gives_the_new_version_whole(reader, host, added):
    host.added_to_pages = added
    host.when_asked_for("/drill-15/", lambda: host.deploy("1d8"))
    reader.save()
    host.state = "down"
    reader.expect_die("1d8")
    assert "1d6" not in reader.fetch("duel/data.json")


def test_a_half_uploaded_deploy_is_not_taken(reader, host):
    reader.save()
    host.deploy("half")
    reader.page.reload()
    reader.expect_status("The saved copy works, but is not the newest")
    host.state = "down"
    reader.expect_die("1d6")


def test_an_interrupted_update_leaves_the_old_version_whole(reader, host):
    reader.save()
    host.deploy("1d8")
    host.when_asked_for("/skills/jab/", lambda: setattr(host, "state", "down"))
    reader.page.reload()
    while host.state == "up":
        reader.page.wait_for_timeout(50)
    reader.stop_worker()
    reader.expect_die("1d6")
    host.state = "up"
    reader.page.reload()
    reader.until_current()
    host.state = "down"
    reader.expect_die("1d8")


def test_a_game_that_the_site_drops_is_dropped_from_the_device(reader, host, tmp_path):
    reader.save()
    host.builds["other"] = Project(tmp_path).write({"race/game.yaml": "format: 1\nname: Race\n"}).build().site
    host.deploy("other")
    reader.open("")
    reader.until("async () => !(await caches.keys()).some((name) => name.endsWith('duel'))")


def test_live_reload_works_with_a_saved_copy(reader_of, project):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    skills = "- {{name: Jab, effect: Deal {}.}}\n"
    game = "format: 1\nname: Duel\nkinds: {skills: {fields: {effect: text}}}\n"
    project.write({"duel/game.yaml": game, "duel/skills.yaml": skills.format("1d6")})
    with live_server(project.config, f"127.0.0.1:{port}") as server:
        threading.Thread(target=server.serve, daemon=True).start()
        while not server.serve_thread.is_alive():
            threading.Event().wait(0.05)
        reader = reader_of(server.url).save()
        reader.open("duel/skills/jab/")
        for die in "1d8", "1d10":
            project.write({"duel/skills.yaml": skills.format(die)})
            expect(reader.page.locator(".rb-entry .rb-formula")).to_have_text(die)
