"""Characters: several of them, in storage, in files and in two tabs."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from dice.lantern import open_tray, press, roll_formula, total, worked

SAVED = {
    "id": "a",
    "name": "Ana",
    "values": {"LV": 3},
    "picks": {"classes": "classes/soldier"},
    "entries": {"spells/zap": {"name": "Zap", "levels": {"SL": 4}}},
}


@pytest.fixture
def key(lantern):
    return f"rulebinder:{urlsplit(lantern).path.removesuffix('lantern/')}:characters:lantern"


def store(page, lantern, key, data):
    page.goto(lantern)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(data)])


def upload(form, content):
    form.locator("[type=file]").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})


def test_each_character_keeps_its_own_numbers(page, lantern):
    page.goto(lantern + "tricks/feint/")
    form = open_tray(page, "Character")
    form.get_by_label("Name").fill("<i>Ana</i>")
    form.get_by_label("Level", exact=True).fill("7")
    expect(worked(page)).to_contain_text("→ 1d6+7")
    press(form, "New")
    expect(worked(page)).to_contain_text("→ 1d6+1")
    expect(form.get_by_label("Name")).to_have_value("Character 2")
    form.get_by_label("Playing as").select_option(label="<i>Ana</i>")
    expect(worked(page)).to_contain_text("→ 1d6+7")
    page.once("dialog", lambda dialog: dialog.accept())
    press(form, "Delete this character")
    expect(form.get_by_label("Playing as").locator("option")).to_have_text(["Character 2"])


def test_saved_levels_and_picks_follow_renamed_entries(page, lantern, key):
    store(page, lantern, key, {"format": 1, "characters": [SAVED]})
    page.goto(lantern + "spells/spark/")
    expect(worked(page).last).to_have_text("SL×3 → 12")
    form = open_tray(page, "Character")
    expect(form.get_by_role("combobox", name="Class")).to_have_value("classes/knight")
    form.get_by_label("Spell level of Spark").fill("2")
    expect(worked(page).last).to_have_text("SL×3 → 6")
    press(form, "Remove Spark")
    expect(worked(page).last).to_have_text("SL×3 → 3")


def test_two_tabs_see_and_keep_each_others_changes(page, lantern):
    other = page.context.new_page()
    page.goto(lantern + "tricks/feint/")
    other.goto(lantern + "rules/making/")
    press(page, "Raise Rank")
    expect(other.locator(".rb-calculator")).to_contain_text("My character")
    other.get_by_label("Level").fill("6")
    expect(worked(page)).to_contain_text("→ 2d6+6")
    press(page, "Raise Rank")
    expect(worked(page)).to_contain_text("→ 3d6+6")
    other.reload()
    expect(worked(other)).to_contain_text("→ 1d8+6")


def test_an_export_imports_elsewhere_and_replaces_nobody(page, new_page, lantern, key):
    store(page, lantern, key, {"format": 1, "characters": [SAVED]})
    with page.expect_download() as download:
        press(open_tray(page, "Character"), "Export")
    content = download.value.path().read_bytes()
    assert json.loads(content)["format"] == 1
    elsewhere = new_page()
    store(elsewhere, lantern, key, {"format": 1, "characters": [{"id": "a", "name": "Ana"}]})
    elsewhere.goto(lantern + "spells/spark/")
    form = open_tray(elsewhere, "Character")
    upload(form, content)
    expect(worked(elsewhere).last).to_have_text("SL×3 → 12")
    upload(form, content)
    expect(form).to_contain_text("no character that you lack")
    expect(form.get_by_label("Playing as").locator("option")).to_have_text(["Ana", "Ana (imported)"])


def test_a_wrong_file_is_refused_with_its_reason(page, lantern, key):
    page.goto(lantern)
    form = open_tray(page, "Character")
    for content, message in [
        (b"\xff<html>", "not a file of characters"),
        (b'{"format": 2}', "later version"),
        (b'{"format": 1, "game": "other", "characters": []}', "another game: other"),
        (b" " * 1_000_001, "over 1 MB"),
    ]:
        upload(form, content)
        expect(form).to_contain_text(message)
    assert page.evaluate("(key) => localStorage.getItem(key)", key) is None


def test_damaged_data_keeps_what_is_sound(page, lantern, key):
    odd = {
        "name": {"toString": 1},
        "values": {"LV": 5, "STR": "x"},
        "picks": {"../x": "y"},
        "entries": {"..": {}, "a/b": 7},
    }
    store(page, lantern, key, {"format": 1, "characters": [None, odd, 3]})
    page.goto(lantern + "spells/smash/")
    expect(worked(page).first).to_contain_text("→ 1d6+8")
    expect(open_tray(page, "Character").get_by_label("Name")).to_have_value("My character")


def test_data_of_a_later_version_is_never_overwritten(page, lantern, key):
    later = {"format": 2, "heroes": ["Ana"]}
    store(page, lantern, key, later)
    page.goto(lantern + "spells/spark/")
    press(page, "Raise Spell level")
    expect(worked(page).last).to_have_text("SL×3 → 6")
    expect(page.locator(".rb-levels")).to_contain_text("A later version")
    expect(open_tray(page, "Character")).to_contain_text("A later version")
    assert json.loads(page.evaluate("(key) => localStorage.getItem(key)", key)) == later


def test_with_storage_blocked_numbers_and_rolls_last_for_the_page(page, lantern):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied'); }})")
    page.goto(lantern + "spells/spark/")
    press(page, "Raise Spell level")
    expect(total(roll_formula(page, "(SL+1)d6+20", 1, 1, 1))).to_have_text("23")
    expect(open_tray(page, "Character")).to_contain_text("not saving")
