"""Builds the same corpus with Rulebinder and its peers, side by side, and prints the tables of docs/performance.md."""

import argparse
import re
import shutil
import sys
from pathlib import Path
from statistics import median

import peers
from measure import Command, add_entry, rebuild_seconds, reword

from rulebinder.model.names import slug

sys.path.insert(0, str(Path(__file__).parents[1]))
from corpus import write_corpus

REPO = Path(__file__).parents[2]
WORK = REPO / "benchmarks/work/builds"
BUILD = "`rulebinder build`"
MOST_FOR_PEERS = 10_000
SERVE = f"{peers.BIN}/rulebinder serve -a 127.0.0.1:{{port}}"
SHAPES = {
    "The same corpus": {},
    "One file for each kind": {"per_file": 10_000},
    "An entry that 5,000 others link to": {"hub_links": 5000},
    "2,000 autolinked terms": {"terms": 2000},
}


def fresh(name: str) -> Path:
    shutil.rmtree(WORK / name, ignore_errors=True)
    (WORK / name).mkdir(parents=True)
    return WORK / name


def first_id(file: Path) -> str:
    return slug(re.findall(r"- name: (.*)", file.read_text("utf-8"))[0])


def ours(folder: Path) -> dict[str, Command]:
    return {
        "`rulebinder check`": Command(f"{peers.BIN}/rulebinder check", folder, ()),
        BUILD: Command(f"{peers.BIN}/rulebinder build", folder),
        "`mkdocs build`": Command(f"{peers.BIN}/mkdocs build -q", folder),
    }


def compare(title: str, commands: dict[str, Command], runs: int) -> dict[str, float]:
    """The commands take turns, so that a slow minute on the machine falls on all of them."""
    memory = {name: command.peak_megabytes() for name, command in commands.items()}
    rounds = [{name: command.seconds() for name, command in commands.items()} for _ in range(runs)]
    times = {name: median(timed[name] for timed in rounds) for name in commands}
    base = times.get(BUILD) or next(iter(times.values()))
    print(f"\n| {title} | Seconds | Ratio | Peak MB |\n|---|--:|--:|--:|")
    for name, seconds in times.items():
        print(f"| {name} | {seconds:.2f} | {seconds / base:.2f} | {memory[name]:,.0f} |", flush=True)
    return times


def corpus_size(size: int, runs: int, only: str) -> None:
    folder = fresh(str(size))
    pack = write_corpus(folder, size)
    commands = ours(folder)
    if size <= MOST_FOR_PEERS:
        commands[BUILD].seconds()
        commands |= {name: command for name, command in peers.commands(WORK, folder).items() if re.search(only, name)}
    compare(f"{size:,} entries", commands, runs)
    for name, command in commands.items():
        if name in (BUILD, "Hugo", "Eleventy"):
            pages = list((command.folder / "site/corpus").glob("*/*/index.html"))
            print(
                f"{name}: {len(pages):,} pages of {sum(page.stat().st_size for page in pages) // len(pages):,} bytes."
            )
    if size == MOST_FOR_PEERS and "Hugo" in commands:
        file = "skills/010.yaml"
        address = f"rules/corpus/skills/{first_id(pack / file)}/"
        hugo = commands["Hugo"].folder
        hugo_server = f"{peers.hugo_binary(peers.install(WORK))} server --port {{port}} --bind 127.0.0.1"
        for edit in reword, add_entry:
            own = rebuild_seconds(SERVE, folder, pack / file, address, edit)
            theirs = rebuild_seconds(hugo_server, hugo, hugo / "data" / file, address, edit)
            print(f"Edit to page, {edit.__name__}: Rulebinder {own:.2f} s, Hugo {theirs:.2f} s.")


def real_games(runs: int) -> None:
    folder = fresh("games")
    shutil.copytree(REPO / "content", folder / "content")
    shutil.copy(REPO / "mkdocs.yml", folder)
    cold = compare("The four games", ours(folder), runs)[BUILD]
    file = folder / "content/konosuba/skills/wizard.yaml"  # in the largest game
    rebuild = rebuild_seconds(SERVE, folder, file, f"konosuba/skills/{first_id(file)}/", reword)
    print(f"Edit to page: {rebuild:.2f} s, {rebuild / cold:.2f} of a cold build.")


def shapes(runs: int) -> None:
    commands = {}
    for number, (name, options) in enumerate(SHAPES.items()):
        folder = fresh(f"shape-{number}")
        write_corpus(folder, 10_000, seed=2, **options)
        commands[name] = ours(folder)[BUILD]
    compare("10,000 entries, another seed", commands, runs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", default=["1000", "10000", "100000", "games", "shapes"], help="sizes, games, shapes"
    )
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--peers", default="", help="a pattern for the peers to run, such as Hugo")
    arguments = parser.parse_args()
    for part in arguments.parts:
        if part.isdigit():
            corpus_size(int(part), arguments.runs, arguments.peers)
        else:
            {"games": real_games, "shapes": shapes}[part](arguments.runs)
