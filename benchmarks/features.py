"""Times what users call besides building and searching, on a small and a large made-up game."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from corpus import GAME, write_corpus
from gzip_server import serve
from playwright.sync_api import Browser, Page, sync_playwright

from rulebinder.pdf import launch_chromium

SIZES = (400, 10_000)  # about half of the entries are skills
DECKS = (200, 2000)
CPU_THROTTLE = 4
RUNS = 3

# Does `act`, waits until `done` holds, and gives the seconds until that has been painted.
TIMED = """async () => {
  const $ = (selector) => document.querySelector(selector);
  const type = (field, text) => Object.assign(field, {value: text}).dispatchEvent(new Event("input", {bubbles: true}));
  const start = performance.now();
  %s;
  do await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))); while (!(%s));
  return (performance.now() - start) / 1000;
}"""

Timings = Iterator[tuple[str, float]]


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def command(folder: Path, line: str) -> float:
    arguments = [sys.executable, "-m", "rulebinder", *line.split()]
    return seconds(lambda: subprocess.run(arguments, cwd=folder, check=True, capture_output=True))


def command_timings(folder: Path) -> Timings:
    yield "Start-up (`check --help`)", median(command(folder, "check --help") for _ in range(RUNS))
    yield "Export the game as CSV", command(folder, f"export {GAME} -o sheets")
    yield "Export the game as XLSX", command(folder, f"export {GAME} -o book.xlsx")
    yield "Import its skills again from CSV", command(folder, f"import sheets/skills.csv --game {GAME} --kind skills")
    yield "The same from XLSX", command(folder, f"import book.xlsx --game {GAME} --kind skills")


def visit(browser: Browser, url: str, throttle: int = CPU_THROTTLE) -> Page:
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.wait_for_timeout(1500)  # a new window keeps both cores busy for a second
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    page.goto(url)
    return page


def list_timings(browser: Browser, game: str) -> Timings:
    page = visit(browser, f"{game}skills/?q=cost>1")
    page.wait_for_function("document.querySelector('[data-count]')?.textContent.includes(' of ')")
    yield "List of skills: open, filtered", page.evaluate("performance.now() / 1000")
    page.wait_for_timeout(500)
    act = "const before = $('[data-count]').textContent; type($('[aria-label=\"Filter this list\"]'), 'cost>%d')"
    filtering = [TIMED % (act % cost, "$('[data-count]').textContent !== before") for cost in range(2, 9)]
    yield "List: filter", median(map(page.evaluate, filtering))
    act = "const before = location.search; document.querySelectorAll('.rb-list thead button')[%d].click()"
    yield "List: sort", median(page.evaluate(TIMED % (act % at, "location.search !== before")) for at in range(5))
    scrolling = TIMED % ("$('.rb-list .rb-scroll').scrollBy(0, 300); scrollBy(0, 300)", "true")
    yield "List: scroll a step", median(page.evaluate(scrolling) for _ in range(9))
    page.close()


def entry_timings(browser: Browser, entry: str) -> Timings:
    page = visit(browser, entry)
    page.wait_for_load_state("networkidle")
    tap = "const link = $('.rb-entry a.rb-link'); for (const name of ['pointerdown', 'click'])"
    tap += " link.dispatchEvent(new PointerEvent(name, {pointerType: 'touch', detail: 1, bubbles: 1, cancelable: 1}))"
    yield "First preview", page.evaluate(TIMED % (tap, "$('.rb-preview .rb-entry')"))
    page.keyboard.press("Escape")
    yield "First roll", page.evaluate(TIMED % ("$('.rb-entry .rb-formula').click()", "$('[role=log] .rb-face')"))
    page.locator("[data-dice-open]").click()
    page.get_by_label("Formula").fill("1d6")
    page.get_by_text("1 to 6").wait_for()
    odds = TIMED % ("type(document.activeElement, '100d6')", "$('.rb-tray').textContent.includes('100 to 600')")
    yield "Odds of 100d6", page.evaluate(odds)
    page.close()


def offline_timing(browser: Browser, game: str) -> Timings:
    page = visit(browser, game, throttle=1)
    page.get_by_role("button", name="Save for offline").click()
    yield "Save for offline (no throttle)", seconds(lambda: page.get_by_text("Saved for offline").wait_for(timeout=0))
    page.close()


def timings(browser: Browser, folder: Path, size: int) -> Timings:
    write_corpus(folder, size, seed=3)
    yield from command_timings(folder)
    command(folder, "build")
    with serve(folder / "site") as root:
        game = f"{root}{GAME}/"
        yield from list_timings(browser, game)
        skill = min((folder / "site" / GAME / "skills").glob("*/index.html")).parent.name
        yield from entry_timings(browser, f"{game}skills/{skill}/")
        yield from offline_timing(browser, game)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        small, large = (dict(timings(browser, Path(scratch, str(size)), size)) for size in SIZES)
        print(f"| Seconds | {SIZES[0]:,} entries | {SIZES[1]:,} entries |\n|---|--:|--:|")
        for name in small:
            print(f"| {name} | {small[name]:.2f} | {large[name]:.2f} |", flush=True)
        for size in DECKS:
            pack = write_corpus(Path(scratch, f"deck-{size}"), size, seed=3)
            kinds = " ".join(f"--kind={path.name}" for path in pack.glob("*/") if path.name != "rules")
            taken = command(pack.parents[1], f"cards {GAME} {kinds} -o deck.pdf")
            print(f"`rulebinder cards`, {size:,} entries: {taken:.1f} s.")


if __name__ == "__main__":
    main()
