"""Search over many entries: the real packs, text in several pieces, a new deploy, and random queries."""

import random
import re
from urllib.parse import unquote

from playwright.sync_api import expect

# Runs queries through the engine and the rows, as the box does.
SEARCH = """async ([game, queries]) => {
  const load = (name) => import(new URL(`search/${name}.js`, document.querySelector("script[src$='app.js']").src));
  const [{loadCatalogs}, {search}, {hitRows}] = await Promise.all(["catalog", "engine", "rows"].map(load));
  const {catalogs} = await loadCatalogs(game);
  const answers = [];
  for (const query of queries) {
    let last;
    for await (last of search(query, catalogs, 8));
    answers.push(hitRows(last, false).map((row) => ({
      url: row.href,
      name: row.querySelector("b").textContent,
      tags: [...row.querySelectorAll("*")].map((node) => node.localName),
    })));
  }
  return answers;
}"""
NOTES = "format: 1\nname: Notes\nkinds:\n  notes: {fields: {text: text}}\n"


def test_every_real_entry_is_found_by_its_name(page, real_site):
    page.goto(real_site.url)
    for path in real_site.site.glob("*/data.json"):
        entries = [entry for kind in real_site.data(path.parent.name).values() for entry in kind.values()]
        answers = page.evaluate(SEARCH, [path.parent.name, [entry["name"] for entry in entries]])
        for entry, rows in zip(entries, answers, strict=True):
            assert rows[0]["name"].lower() == entry["name"].lower()
            assert real_site.url + entry["url"] in [row["url"] for row in rows]


def test_text_in_every_piece_is_found_and_leads_to_its_own_entry(page, publish):
    notes = "".join(f"- {{name: Note {n}, text: {'filler ' * 2000} mark{n}x}}\n" for n in range(60))
    site = publish({"notes/game.yaml": NOTES, "notes/notes.yaml": notes})
    assert len(list((site.site / "notes/search").iterdir())) > 4
    page.goto(site.url)
    answers = page.evaluate(SEARCH, ["notes", [f"mark{n}x" for n in range(60)]])
    assert [[row["name"] for row in rows] for rows in answers] == [[f"Note {n}"] for n in range(60)]


def test_old_names_never_meet_a_new_deploys_text(page, publish, box_on):
    site = publish({"notes/game.yaml": NOTES, "notes/notes.yaml": "- {name: Old, text: apple}\n"})
    pieces = re.compile(r"search/[0-9a-f]{8}\.json")
    page.route(pieces, lambda route: None)
    box = box_on(page).open(f"{site.url}notes/")
    box.input.fill("old")
    expect(box.rows.first).to_contain_text("Old")
    site.write({"notes/notes.yaml": "- {name: New, text: pear}\n"}).build()
    page.unroute(pieces)
    expect(box.status).to_contain_text("could not be loaded")
    assert box.find("pear") == ["New"]


def test_any_single_slip_in_a_name_finds_it(page, two_games):
    slips = {}
    for name in ["Fireball", "Wall of Fire", "Greatsword", "Goblin", "Щит веры"]:
        for at in range(len(name)):
            before, rest = name[:at], name[at:]
            for typed in [rest[1:], f"z{rest}", f"z{rest[1:]}", rest[:2][::-1] + rest[2:]]:
                slips[before + typed] = name
    page.goto(two_games.url)
    answers = page.evaluate(SEARCH, ["lantern", list(slips)])
    assert {typed: rows and rows[0]["name"] for typed, rows in zip(slips, answers, strict=True)} == slips


def test_random_queries_give_real_pages_whatever_was_typed_before(page, two_games):
    parts = ["fire", "ball", "kind:", "cost", "class:", "priest", "items", "img", "__proto__", "constructor", "ﬃ", "5"]
    parts += [*" :<>=-\"'’*.,()[]\\/?+%é火😀\u0301\u200b\t\0", " ", " ", "a" * 600]
    rng = random.Random(4)
    whole = ["".join(rng.choices(parts, k=rng.randint(1, 6))) for _ in range(400)]
    queries = [typed for query in whole for typed in (query[: len(query) // 2], query)]
    page.goto(two_games.url)
    answers = page.evaluate(SEARCH, ["", queries])
    assert page.evaluate(SEARCH, ["", queries[::-1]])[::-1] == answers
    rows = [row for answer in answers for row in answer]
    assert len(rows) > 300
    assert {tag for row in rows for tag in row["tags"]} == {"i", "span", "b", "em", "small", "mark"}
    for url in {row["url"] for row in rows}:
        assert (two_games.site / unquote(url.removeprefix(two_games.url)).partition("#")[0] / "index.html").is_file()
