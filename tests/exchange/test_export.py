import csv
import shutil
from pathlib import Path

import pytest
from openpyxl import load_workbook

from rulebinder.exchange.yaml_writer import items

PACKS = sorted(path.parent.name for path in (Path(__file__).parents[2] / "content").glob("*/game.yaml"))
RISKY = ["=1+1", "+2 bonus", "-cmd", "@SUM(A1)", "'=x", "6-8", "8-Jun", "2024-01-05", "011", "#REF!", "_x000A_", "[a]"]


def exported(desk, game, style):
    """Each kind with its file."""
    desk.run("export", game, "--format", style, "-o", "out")
    if style == "csv":
        return {path.stem: str(path) for path in Path("out").iterdir()}
    return dict.fromkeys(load_workbook(f"out/{game}.xlsx").sheetnames, f"out/{game}.xlsx")


@pytest.mark.parametrize("style", ["csv", "xlsx"])
@pytest.mark.parametrize("game", PACKS)
def test_a_real_pack_imports_back_unchanged(desk, repository, game, style):
    shutil.copytree(repository / "content" / game, desk.root / "content" / game)
    before = desk.snapshot()
    for kind, file in exported(desk, game, style).items():
        assert " 0 added, 0 updated" in desk.imports(file, game=game, kind=kind)
    assert desk.snapshot() == before


@pytest.mark.parametrize("game", PACKS)
def test_an_export_holds_all_of_a_kind(desk, repository, game):
    folder = shutil.copytree(repository / "content" / game, desk.root / "content" / game)
    for kind, file in exported(desk, game, "csv").items():
        before = desk.entries(kind, game)
        for path in [*folder.glob(f"{kind}.yaml"), *folder.glob(f"{kind}/*.yaml")]:
            path.unlink()
        desk.imports(file, game=game, kind=kind)
        assert desk.entries(kind, game) == before


@pytest.mark.parametrize("style", ["csv", "xlsx"])
def test_awkward_values_come_back(desk, style):
    desk.declare(
        "word: string, words: {type: string, many: true}, after: {type: link, to: spells, many: true}, "
        "like: {type: link, to: spells}, cost: {type: number, from: like}, loot: table, "
        "limit: {type: group, or: [None], fields: {times: integer, per: {type: string, many: true}}}"
    )
    entries = [{"name": f"N{n}", "word": word, "words": [word]} for n, word in enumerate(RISKY)] + [
        {"name": "A, B", "words": ["a, b", "c; d"], "cost": "1.300", "limit": "None", "autolink": []},
        {"name": "Heir", "like": "A, B", "after": ["A, B"], "limit": {"times": "not given", "per": ["x", "y"]}},
        {"name": "Free", "like": {"link": "A, B", "level": "2"}, "cost": None, "after": ["[[Heir]]", "N1"]},
        {"name": "Rich", "loot": {"columns": ["A", "B"], "rows": [["x", None], ["two\nlines", "[[Heir]]"]]}},
    ]
    desk.write("content/g/spells.yaml", items(entries, 0).encode())
    before, file = desk.entries(), exported(desk, "g", style)["spells"]
    assert "No file changes" in desk.imports(file)
    (desk.root / "content/g/spells.yaml").unlink()
    desk.imports(file)
    assert desk.entries() == before
    assert "autolink: []" in desk.read("content/g/spells.yaml")


def test_no_cell_is_a_formula(desk):
    desk.declare("word: string", items([{"name": f"N{n}", "word": word} for n, word in enumerate(RISKY)], 0))
    desk.run("export", "g", "-o", "a.csv")
    desk.run("export", "g", "-o", "a.xlsx")
    words = [row[2] for row in csv.reader(desk.read("a.csv").splitlines())][1:]
    assert words[:9] == [f"'{word}" for word in RISKY[:9]]
    assert {cell.data_type for cell in load_workbook("a.xlsx").active["C"]} == {"s"}


def test_export_replaces_files_only_when_told(desk):
    desk.declare("", "- name: A\n")
    desk.write("g-export/spells.csv", "mine")
    assert "--force" in desk.run("export", "g", status=1)
    assert desk.read("g-export/spells.csv") == "mine"
    assert "Wrote 1 entry to g-export/spells.csv" in desk.run("export", "g", "--force")


def test_export_refuses_what_a_file_cannot_hold(desk):
    desk.declare("word: string", f"- name: A\n  word: {'x' * 40_000}\n")
    assert "Excel cannot hold it" in desk.run("export", "g", "--format", "xlsx", status=1)
    assert "one kind" in desk.run("export", "g", "--kind", "spells", "--kind", "tables", "-o", "a.csv", status=2)
    assert "Did you mean 'spells'?" in desk.run("export", "g", "--kind", "spels", status=2)
