"""Times the `cards` command on made-up decks, and what faces cost a build. Usage: cards.py [CARDS...]"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from corpus import GAME, write_corpus

from rulebinder.packs.library import Library, collector_paused
from rulebinder.render.cards import card_outputs
from rulebinder.render.site import Owner, Site, template_environment


def command_seconds(folder: Path) -> tuple[float, str]:
    """For every entry of the game."""
    kinds = [f"--kind={path.name}" for path in sorted((folder / "content" / GAME).glob("*/")) if path.name != "rules"]
    command = [sys.executable, "-m", "rulebinder", "cards", GAME, *kinds, "-o", "deck.pdf"]
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    return time.perf_counter() - started, done.stdout.strip()


def face_microseconds(folder: Path) -> float:
    [game] = Library(folder / "content").load().valid_games()
    owner = Owner("Corpus")
    site = Site(owner, [game], template_environment(owner))
    list(card_outputs(site, game))  # compiles the templates
    with collector_paused():
        started = time.process_time()
        list(card_outputs(site, game))
        return (time.process_time() - started) / len(game.entries) * 1e6


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[200, 2000])
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as name:
            write_corpus(Path(name), size)
            seconds, result = command_seconds(Path(name))
            print(f"{size:,} entries: {seconds:.1f} s. {result} Faces: {face_microseconds(Path(name)):.0f} µs each.")
